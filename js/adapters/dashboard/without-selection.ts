import type { HostContext, HostResult } from './host-types.js'
import type { Retrieval } from './options.js'

/** The `tierLabel` prefixes of the app's tiers that select from a list, ask about one or open a panel by name. */
const REPLACED_TIER_PREFIXES = [
  'active_panel_item',
  'clarification_intercept',
  'context_decision',
  'deterministic_miss',
  'grounding',
  'known_noun',
  'label_match',
  'panel_disambiguation',
  'reshow',
  'scope',
  'selection',
  'tier3_6',
  'universal_resolver',
  'unknown_noun',
]

/** The app's list state when there is no list. */
const EMPTY_LIST_STATE = {
  pendingOptions: [],
  activeOptionSetId: null,
  lastClarification: null,
  clarificationSnapshot: null,
  lastOptionsShown: null,
  lastSuggestion: null,
  repairMemory: null,
  widgetSelectionContext: null,
  focusLatch: null,
  scopeCueRecoveryMemory: null,
  pendingScopeTypoClarifier: null,
  findLastOptionsMessage: () => null,
}

/**
 * Wraps the app's own router as a `retrieval`, so that it still answers from its docs, notes and memory. It is given no
 * chat list, but it reads the widgets by itself, so its callbacks are deferred, and discarded if it made a selection.
 * `lastTier` then receives the message, because the app's router returned before reaching that tier.
 */
export function withoutSelection<Context extends HostContext, Result extends HostResult>(
  legacy: (ctx: Context) => Promise<Result>,
  lastTier?: (ctx: Context & Result) => Promise<{ handled: boolean }>,
): Retrieval<Context> {
  return async (ctx, pass) => {
    if (pass.target) return { handled: false }

    const { callbacks, flush } = deferCallbacks(ctx)
    let hasSelected = false
    const handleSelectOption = (): void => void (hasSelected = true)
    const result = await legacy({ ...ctx, ...callbacks, ...EMPTY_LIST_STATE, handleSelectOption })

    // The docs tier returns a guess for any word, and its pills would replace the list that the user is answering.
    const isAnsweringList = pass.reason === 'unmatched' && pass.pendingOptions !== undefined
    if (isAnsweringList && result.tierLabel === 'doc_retrieval') return { handled: false }
    const isReplacedTier = REPLACED_TIER_PREFIXES.some((prefix) => result.tierLabel?.startsWith(prefix))
    if (hasSelected || result.groundingAction || isReplacedTier) {
      const lastTierResult = isAnsweringList ? undefined : await lastTier?.({ ...ctx, ...EMPTY_LIST_STATE, ...result })
      return { handled: lastTierResult?.handled === true }
    }
    flush()
    return result
  }
}

/** Wraps the callbacks of `ctx` that have side effects. Their calls are buffered until `flush`, and direct after it. */
function deferCallbacks(ctx: HostContext): { callbacks: object; flush(): void } {
  const bufferedCalls: (() => unknown)[] = []
  let isFlushed = false
  const callbacks: Record<string, (...args: unknown[]) => unknown> = {}
  for (const [name, callback] of Object.entries(ctx)) {
    if (typeof callback !== 'function' || /^(get|find|current)/.test(name)) continue
    // The dispatcher has already incremented the turn counters.
    if (name.startsWith('increment')) callbacks[name] = () => undefined
    else
      callbacks[name] = (...args) => (isFlushed ? callback(...args) : void bufferedCalls.push(() => callback(...args)))
  }
  function flush(): void {
    isFlushed = true
    for (const call of bufferedCalls) call()
  }
  return { callbacks, flush }
}
