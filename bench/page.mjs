// The in-page half of the browser benchmark.
import { createDispatcher } from '../dist/client/index.js'
import { inPage } from '../dist/wasm/browser.mjs'
import { measureInterleaved } from './measure.mjs'

/** @typedef {import('../dist/client/index.js').HostContext} HostContext */
/** @typedef {{ options: import('chat-arbiter').Option[], request: import('chat-arbiter').RoutingRequest }} Screen */

const noop = () => {}

/**
 * Creates one `ctx` per input, with the options just shown. Each is a separate chat, so all start in the same state.
 * @param {Screen} screen
 * @param {string[]} inputs
 * @returns {HostContext[]}
 */
function createHostContexts({ options, request }, inputs) {
  const widgets = request.snapshot?.widgets?.map((widget) => ({ ...widget, registeredAt: Date.now() })) ?? []
  return inputs.map((trimmedInput, inputIndex) => {
    const timestamp = Date.now() - inputIndex
    const clarification = { type: 'option_selection', originalIntent: 'select', messageId: 'm', timestamp, options }
    return {
      trimmedInput,
      messages: [{ id: 'm', role: 'assistant', content: 'Which one?', timestamp: new Date(timestamp), options }],
      pendingOptions: options.map((option, index) => ({ ...option, index: index + 1 })),
      lastClarification: clarification,
      uiContext: request.uiContext,
      getVisibleSnapshots: () => widgets,
      getActiveWidgetId: () => null,
      addMessage: noop,
      handleSelectOption: noop,
      openPanelDrawer: noop,
    }
  })
}

/**
 * Creates a dispatcher, and returns a function that runs a turn and resolves to its `ranIn`.
 * @param {Partial<import('../dist/client/index.js').DispatcherOptions>} options
 * @returns {(ctx: HostContext) => Promise<string | undefined>}
 */
function createTurnRunner(options) {
  /** @type {string | undefined} */
  let ranIn
  const legacy = () => Promise.reject(new Error('the flag is off'))
  const { dispatchRouting } = createDispatcher({
    legacy,
    opensItemsById: true,
    onTurn: (turn) => (ranIn = turn.ranIn),
    ...options,
  })
  return async (ctx) => {
    ranIn = undefined
    await dispatchRouting(ctx)
    return ranIn
  }
}

/**
 * Creates a dispatcher with `inPage`, and waits for its first in-page turn.
 * @param {Screen} screen
 * @param {string} endpoint
 * @returns {Promise<(inputs: string[]) => Promise<void>>} Sends `inputs` sequentially.
 */
export async function loadDispatcher(screen, endpoint) {
  const runTurn = await createInPageTurnRunner(screen, endpoint)
  return async (inputs) => {
    for (const ctx of createHostContexts(screen, inputs)) await runTurn(ctx)
  }
}

/** @type {(screen: Screen, endpoint: string) => Promise<ReturnType<typeof createTurnRunner>>} */
async function createInPageTurnRunner(screen, endpoint) {
  const runTurn = createTurnRunner({ inPage, endpoint })
  for (const ctx of createHostContexts(screen, Array(500).fill('1')))
    if ((await runTurn(ctx)) === 'page') return runTurn
  throw new Error('no turn ran in the page')
}

/**
 * Times in-page turns against the same turns in a baseline.
 * @param {Screen} screen
 * @param {string[]} inputs
 * @param {string} [baselineModuleUrl] A module that exports a `dispatchRouting`. Default: the dispatcher without `inPage`.
 * @returns {Promise<import('./measure.mjs').Timing[]>}
 */
export async function measureTurns(screen, inputs, baselineModuleUrl) {
  const runTurn = await createInPageTurnRunner(screen, '/route')
  const runInPageTurn = async (/** @type {HostContext} */ ctx) => {
    if ((await runTurn(ctx)) !== 'page') throw new Error(`"${ctx.trimmedInput}" was not routed in the page`)
  }
  const runBaselineTurn = baselineModuleUrl
    ? (await import(baselineModuleUrl)).dispatchRouting
    : createTurnRunner({ endpoint: '/route' })
  return measureInterleaved(createHostContexts(screen, inputs), [runInPageTurn, runBaselineTurn], 6)
}
