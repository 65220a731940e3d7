import type { Catalog, CatalogRequest, RoutingResult } from '../../wire.js'
import { POSITIVE_INTEGER, validateOptions } from '../common/validate-options.js'
import { getDefaultRouter } from '../node/default-router.js'
import { isArbitrationEnabled } from '../node/feature-flag.js'
import { createSetupResponse, isSetupRequest } from './page-setup.js'
import { createRouteHandler, ROUTE_OPTIONS, type RouteHandler, type RouteOptions } from './route-handler.js'

/** The options of `createRoutingRoute`. */
export interface RoutingRouteOptions extends RouteOptions {
  /** Called only on a turn that needs a catalog. `entryId` is client input: verify that this user may read it. */
  loadCatalog?: (catalogRequest: CatalogRequest, request: Request, signal: AbortSignal) => Catalog | Promise<Catalog>
  /** The timeout of `loadCatalog`, after which `signal` aborts and the request fails. Default: 3000. */
  catalogTimeoutMs?: number
}

const DISABLED_RESULT = JSON.stringify({
  handled: false,
  tierLabel: 'disabled',
  decision: { type: 'pass', reason: 'disabled', allowTypoFallback: true },
  provenance: 'deterministic',
  // The empty state of format version 1, which every release reads.
  state: { v: 1 },
  trace: [],
} satisfies RoutingResult)

/** Creates the handler for `app/api/chat/routing/route.ts`. While the flag is off, it responds `pass: disabled`. */
export function createRoutingRoute(options: RoutingRouteOptions = {}): RouteHandler {
  validateOptions(options, { ...ROUTE_OPTIONS, loadCatalog: 'a function', catalogTimeoutMs: POSITIVE_INTEGER })
  const { loadCatalog, catalogTimeoutMs } = options
  return createRouteHandler(options, (body, pickOptions, request) => {
    if (!isArbitrationEnabled(pickOptions.env)) return DISABLED_RESULT
    const router = options.router ?? getDefaultRouter()
    if (isSetupRequest(body)) return createSetupResponse(router, pickOptions, loadCatalog !== undefined)
    return router.dispatchRoutingJson(body, {
      ...pickOptions,
      catalogTimeoutMs,
      loadCatalog: loadCatalog && ((catalogRequest, signal) => loadCatalog(catalogRequest, request, signal)),
    })
  })
}
