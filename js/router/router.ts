import type { PanelRequest, PanelResolution, RoutingRequest, RoutingResult } from '../../wire.js'
import type { PickerStats, PickRequest, ScreenDescription, UIContext } from '../../wire.js'
import type { GroundingResult, PickOptions, TurnOptions } from './config.js'

/** Routes messages with one set of settings. It holds no conversation state, so one router serves every user. */
export interface Router {
  /** Routes a message. Rejects with an `ArbiterError` for an invalid request; a model's failure yields a clarifier. */
  dispatchRouting(request: RoutingRequest, options?: TurnOptions): Promise<RoutingResult>
  /** `dispatchRouting` from JSON to JSON, for a server that does not need the objects. */
  dispatchRoutingJson(body: Uint8Array | string, options?: TurnOptions): Promise<string>
  /** Calls only the picker. Rejects with an `ArbiterError` for an invalid request; a model's failure is a result. */
  groundingLlm(request: PickRequest, options?: PickOptions): Promise<GroundingResult>
  /** Returns the counts and latencies of this router's picks. */
  stats(): PickerStats
  /** Resolves a name to a panel. */
  resolvePanel(request: PanelRequest): PanelResolution
  /** Describes the dashboard and the workspace as widget states, and as text for the app's own prompt. */
  describeScreen(uiContext: UIContext | null | undefined): ScreenDescription
}
