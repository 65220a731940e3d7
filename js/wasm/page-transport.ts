import type { RoutingRequest } from '../../wire.js'
import {
  isDisabledResult,
  type RoutingResponse,
  type ServerConnection,
  type Transport,
} from '../common/page-protocol.js'
import { PageEngine, type ServerCapabilities } from './page-engine.js'
import type { Runtime } from './runtime.js'
import { isTransientError, SetupLease } from './setup-lease.js'

const OFFLINE: ServerCapabilities = { hasModel: false, hasCatalog: false }

/** Creates a transport that routes in the page while its lease is valid, and falls back to `server`. */
export function createPageTransport(runtime: Runtime, server: ServerConnection): Transport {
  const engine = new PageEngine(runtime, server.onError)
  const lease = new SetupLease(server, (setup) => engine.applySetup(setup))

  // A dispatcher is also created during server-side rendering, where it must send no request.
  if (typeof document === 'object') {
    const renewLease = (): void => lease.renewIfDue()
    // Renewal follows user input and not a timer, so that an idle page does not keep a login session alive.
    for (const type of ['input', 'pointerdown']) document.addEventListener(type, renewLease, { capture: true })
    // Deferred, because the `enabled` option may read a binding that its module has not initialized yet.
    setTimeout(renewLease)
  }

  async function routeOnServer(request: RoutingRequest): Promise<RoutingResponse> {
    try {
      const result = await server.send(request)
      if (isDisabledResult(result)) lease.setup = undefined
      return { result, ranIn: 'server' }
    } catch (error) {
      const result = lease.setup && isTransientError(error) && engine.route(request, OFFLINE)
      if (!result) throw error
      server.onError(error)
      return { result, ranIn: 'page' }
    }
  }

  return (request) => {
    lease.renewIfDue()
    const result = lease.setup && lease.isValid && engine.route(request, lease.setup)
    return result ? { result, ranIn: 'page' } : routeOnServer(request)
  }
}
