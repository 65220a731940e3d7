import type { RoutingRequest, RoutingResult } from '../../../wire.js'
import type { Transport } from '../../common/page-protocol.js'
import { runWithTimeout } from '../../common/timeout.js'
import type { HostContext } from './host-types.js'
import type { ResolvedOptions } from './options.js'
import type { ServerFlag } from './server-flag.js'

type TransportOptions = Pick<
  ResolvedOptions<HostContext>,
  'send' | 'endpoint' | 'timeoutMs' | 'inPage' | 'enabled' | 'onError'
>

/** Creates a transport that sends every request to the server, or that routes in the page if `inPage` is set. */
export function createTransport(options: TransportOptions, flag: ServerFlag): Transport {
  if (!options.inPage) return async (request) => ({ result: await sendRequest(request, options), ranIn: 'server' })
  return options.inPage({
    async send(request) {
      const result = await sendRequest(request, options)
      // Setup requests are sent between turns, and the next turn needs the flag's value from them.
      flag.update(result)
      return result
    },
    isDisabled: () => options.enabled?.() === false || flag.isKnownDisabled(),
    onError: options.onError,
  })
}

/** Routes `request` on the server. Rejects on a network error, a timeout, or an error response, which has a `code`. */
export async function sendRequest(
  request: RoutingRequest,
  { send, endpoint, timeoutMs }: TransportOptions,
): Promise<RoutingResult> {
  const result = await runWithTimeout<unknown>(
    (signal) => (send ? send(request) : postRequest(endpoint, request, signal)),
    timeoutMs,
    () => new Error(`the routing request timed out after ${timeoutMs} ms`),
  )
  if (!isRoutingResult(result)) throw new Error(`${send ? '`send`' : endpoint} did not return a routing result`)
  return result
}

async function postRequest(endpoint: string, request: RoutingRequest, signal: AbortSignal): Promise<unknown> {
  const headers = { 'content-type': 'application/json' }
  const response = await fetch(endpoint, { method: 'POST', headers, body: JSON.stringify(request), signal })
  // A proxy's error page or a login page is not JSON.
  const body: { error?: unknown; code?: unknown } | null = await response.json().catch(() => null)
  if (response.ok) return body
  const { status } = response
  const detail = typeof body?.error === 'string' ? `: ${body.error}` : ''
  throw Object.assign(new Error(`${endpoint} responded with status ${status}${detail}`), { code: body?.code, status })
}

function isRoutingResult(value: unknown): value is RoutingResult {
  const result = value as Partial<RoutingResult> | null | undefined
  return typeof result?.decision?.type === 'string' && typeof result.state === 'object' && Array.isArray(result.trace)
}
