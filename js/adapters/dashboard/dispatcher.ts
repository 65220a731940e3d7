import type { HostEvent } from '../../../wire.js'
import { isAnswerOption, toGroundingAction } from '../../conversation/option-decision.js'
import { TurnQueue } from '../../conversation/turn-queue.js'
import { createHostResult } from './host-result.js'
import type { HostContext, HostOption, HostResult, PassFields } from './host-types.js'
import { type DispatcherOptions, resolveOptions } from './options.js'
import { isHostPill, isRoutedPill } from './pills.js'
import { TurnRunner } from './turn-runner.js'
import { validateContext, validateInput } from './validate-context.js'
import { clearLists } from './write-list.js'

/** Replaces the app's own router. Create one for each chat panel, outside the component. */
export interface Dispatcher<Context extends HostContext = HostContext, Result extends HostResult = HostResult> {
  /** Routes `ctx.trimmedInput` and executes the decision. If the request fails, nothing is executed. */
  dispatchRouting(ctx: Context & ContextExtensions): Promise<Result & PassFields>
  /** Wraps the app's pill handler, so that each click is reported to the router and the router's own pills work. */
  pillHandler<Pill extends HostOption>(run: (pill: Pill) => unknown): (pill: Pill) => Promise<void>
  /** Reports a change immediately, such as a completed navigation. `handled` is true if the router responded to it. */
  report(ctx: Context & ContextExtensions, event?: HostEvent): Promise<HostResult>
  /** Cancels the messages in progress, and tells the user. `pillHandler` does this on a click. */
  abandonTurn(): void
}

/** The fields that a `ctx` may have beyond the app's own type. */
type ContextExtensions = Pick<
  HostContext,
  'sendMessage' | 'current' | 'handleSelectOptions' | 'handleCommand' | 'locale' | 'messageId'
>

/** The default double-click interval of desktop systems. */
const DOUBLE_CLICK_MS = 500

/** Creates a dispatcher. Throws an `ArbiterError` with `INVALID_CONFIG` when an option is unknown or has the wrong type. */
export function createDispatcher<Context extends HostContext, Result extends HostResult>(
  dispatcherOptions: DispatcherOptions<Context, Result>,
): Dispatcher<Context, Result> {
  const options = resolveOptions(dispatcherOptions)
  const runner = new TurnRunner(options)
  // A queued turn starts in a new task, so that the call site has acted on the previous result.
  const queue = new TurnQueue((start) => setTimeout(start))
  let lastCtx: Context | undefined
  let lastClick: { pill: HostOption; timeMs: number } | undefined

  const isDisabled = (): boolean => options.enabled?.() === false || runner.flag.isKnownDisabled()

  function runLegacy(ctx: Context): Promise<Result> {
    runner.clearConversations()
    return options.legacy(ctx)
  }

  function detectDoubleClick(pill: HostOption): boolean {
    const previous = lastClick
    lastClick = { pill, timeMs: Date.now() }
    const isSamePill = previous?.pill.id === pill.id && previous.pill.type === pill.type
    return isSamePill && lastClick.timeMs - previous.timeMs < DOUBLE_CLICK_MS
  }

  function handleClick<Pill extends HostOption>(pill: Pill, run: (pill: Pill) => unknown): unknown {
    if (isRoutedPill(pill) || options.shadow || isDisabled()) return run(pill)
    if (runner.flag.isKnownEnabled && detectDoubleClick(pill)) return undefined
    queue.cancelAll()

    const ctx = lastCtx
    if (ctx && isAnswerOption(pill)) return queue.run((ticket) => runner.routeAnswer(refreshContext(ctx), ticket, pill))
    if (ctx?.sendMessage && !isHostPill(pill)) {
      // Only the call site can execute this pill, so the click is sent as a message that selects it.
      const action = toGroundingAction(pill)
      return ctx.sendMessage(action?.type === 'execute_referent' ? action.syntheticMessage : pill.label)
    }
    runner.recordClick(pill)
    return run(pill)
  }

  return {
    async dispatchRouting(ctx) {
      if (isDisabled()) return runLegacy(ctx)
      if (options.shadow) return runner.runShadow(ctx)
      validateContext(ctx)
      validateInput(ctx)
      lastCtx = ctx
      lastClick = undefined
      // Copied because the app may append to the array while this turn is queued.
      const sentMessages = queue.isBusy ? [...ctx.messages] : ctx.messages
      return queue.run(async (ticket) => {
        const currentCtx = ticket.wasQueued ? refreshContext(ctx) : ctx
        const fields = await runner.routeMessage(currentCtx, ticket, sentMessages)
        // Every field that `Result` adds to `HostResult` is optional.
        return fields ? (createHostResult(fields) as Result) : runLegacy(currentCtx)
      })
    },

    pillHandler: (run) => async (pill) => void (await handleClick(pill, run)),

    async report(ctx, event) {
      if (options.shadow || isDisabled()) return createHostResult({})
      validateContext(ctx)
      lastCtx = ctx
      if (event) queue.cancelAll()
      if (event?.type === 'reset') clearLists(ctx)
      const { isBusy } = queue
      const fields = queue.run((ticket) => runner.reportEvent(isBusy ? refreshContext(ctx) : ctx, ticket, event))
      if (!isBusy) return createHostResult(await fields)
      // Waiting could deadlock: the turn in progress may be awaiting the callback that called `report`.
      fields.catch(options.onError)
      return createHostResult({})
    },

    abandonTurn: () => queue.cancelAll(),
  }
}

/** Returns the app's current state, with the message of the original `ctx`. */
function refreshContext<Context extends HostContext>(ctx: Context): Context {
  const { trimmedInput, messageId } = ctx
  return ctx.current ? { ...ctx, ...ctx.current(), trimmedInput, messageId } : ctx
}
