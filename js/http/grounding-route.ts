import type { PickRequest } from '../../wire.js'
import { validateOptions } from '../common/validate-options.js'
import { MODEL_SWITCH_VARIABLES, readVariable } from '../model/environment.js'
import { getDefaultRouter } from '../node/default-router.js'
import type { PickOptions, Variables } from '../router/config.js'
import { HttpError } from './http-error.js'
import { createRouteHandler, ROUTE_OPTIONS, type RouteHandler, type RouteOptions } from './route-handler.js'

/** The options of `createGroundingLlmRoute`. */
export type GroundingLlmRouteOptions = RouteOptions

/**
 * Creates the handler for `app/api/chat/grounding-llm/route.ts`. A model's failure is status 200 with `success: false`.
 * The feature flag does not gate this route, because the app's own router calls it while the flag is off.
 */
export function createGroundingLlmRoute(options: GroundingLlmRouteOptions = {}): RouteHandler {
  validateOptions(options, ROUTE_OPTIONS)
  async function handleBody(body: Uint8Array, pickOptions: PickOptions): Promise<string> {
    const router = options.router ?? getDefaultRouter()
    const env = mergeModelSwitches(pickOptions.env)
    return JSON.stringify(await router.groundingLlm(parsePickRequest(body), { ...pickOptions, env }))
  }
  return createRouteHandler(options, handleBody, { success: false, latencyMs: 0 })
}

/** The app's route, which this one replaces, is enabled when either switch is `true`, even if the other is `false`. */
function mergeModelSwitches(env?: Variables): Variables | undefined {
  if (!MODEL_SWITCH_VARIABLES.some((name) => readVariable(name, env) === 'true')) return env
  return { ...env, ...Object.fromEntries(MODEL_SWITCH_VARIABLES.map((name) => [name, 'true'])) }
}

/** Parses only the JSON. The router validates the fields. */
function parsePickRequest(body: Uint8Array): PickRequest {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body))
  } catch {
    throw new HttpError('INVALID_REQUEST', 'invalid request: the body is not JSON')
  }
}
