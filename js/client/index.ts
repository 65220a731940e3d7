// The `chat-arbiter/client` entry point.
export { createDispatcher, type Dispatcher } from '../adapters/dashboard/dispatcher.js'
export type * from '../adapters/dashboard/host-types.js'
export type { Attempt, DispatcherOptions, ItemPill, Retrieval, TurnReport } from '../adapters/dashboard/options.js'
export { withoutSelection } from '../adapters/dashboard/without-selection.js'
export { toGroundingAction as groundingActionOf } from '../conversation/option-decision.js'
