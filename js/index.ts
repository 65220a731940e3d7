import type { Decision, PanelRequest, PanelResolution, RoutingRequest, RoutingResult } from '../wire.js'
import type { PickerStats, PickRequest, ScreenDescription, UIContext } from '../wire.js'
import { native } from './addon/native.js'
import { serialize } from './common/json.js'
import { getDefaultRouter } from './node/default-router.js'
import type { GroundingResult } from './router/config.js'
import { callEngine } from './router/engine.js'

export { ArbiterError } from './common/errors.js'
export { Chat } from './conversation/chat.js'
export { createRouter } from './node/create-router.js'
export { isArbitrationEnabled } from './node/feature-flag.js'

/** Routes a message with the default router. Rejects with an `ArbiterError` for an invalid request. */
export function dispatchRouting(request: RoutingRequest): Promise<RoutingResult> {
  return getDefaultRouter().dispatchRouting(request)
}

/** `dispatchRouting` from JSON to JSON, for a server that does not need the objects. */
export function dispatchRoutingJson(body: Uint8Array | string): Promise<string> {
  return getDefaultRouter().dispatchRoutingJson(body)
}

/** Asks the default router's model to pick a candidate. A model's failure is a result, not a rejection. */
export function groundingLlm(request: PickRequest): Promise<GroundingResult> {
  return getDefaultRouter().groundingLlm(request)
}

/** Returns the counts and latencies of the default router's picks. */
export function stats(): PickerStats {
  return getDefaultRouter().stats()
}

/** Resolves a name to a panel: one match opens it, and several yield options. */
export function resolvePanel(request: PanelRequest): PanelResolution {
  return getDefaultRouter().resolvePanel(request)
}

/** Describes the dashboard and the workspace as widget states, and as text for the app's own prompt. */
export function describeScreen(uiContext: UIContext | null | undefined): ScreenDescription {
  return getDefaultRouter().describeScreen(uiContext)
}

/** Whether the app may replace its resolver's answer with a typo suggestion. */
export function shouldApplyTypoFallback(request: { decision: Decision; intent: string }): boolean {
  const json = serialize(request, 'request')
  return callEngine(() => native.shouldApplyTypoFallback(json))
}
