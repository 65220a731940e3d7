import { HttpError } from './http-error.js'

const JSON_CONTENT_TYPE = /^application\/json\s*(;|$)/i

/** Throws `FORBIDDEN` for any request that a cross-origin page could make a browser send. */
export function assertSameOriginJsonPost(request: Request): void {
  if (request.method !== 'POST') throw new HttpError('FORBIDDEN', 'forbidden: the method must be POST')
  if (!JSON_CONTENT_TYPE.test(request.headers.get('content-type') ?? '')) {
    throw new HttpError('FORBIDDEN', 'forbidden: Content-Type must be application/json')
  }

  // This header is unaffected by a proxy that rewrites the host. Browsers send it only over HTTPS and to localhost.
  const site = request.headers.get('sec-fetch-site')
  if (site === 'same-origin') return
  if (site !== null) throw new HttpError('FORBIDDEN', 'forbidden: Sec-Fetch-Site must be same-origin')

  // Browsers send `Origin` with every POST, so a request without it did not come from a page.
  const origin = request.headers.get('origin')
  if (origin !== null && !isSameHost(origin, request)) {
    throw new HttpError('FORBIDDEN', 'forbidden: Origin must match X-Forwarded-Host or Host')
  }
}

/** Compares hosts, as Next.js does for Server Actions: behind a proxy, the scheme and URL are internal. */
function isSameHost(origin: string, { headers, url }: Request): boolean {
  const originUrl = URL.parse(origin)
  if (!originUrl) return false
  const { host, protocol } = originUrl
  const serverHost = headers.get('x-forwarded-host')?.split(',')[0]?.trim() ?? headers.get('host') ?? new URL(url).host
  // Parsed with the origin's scheme, which normalizes letter case and a default port.
  const serverUrl = `${protocol}//${serverHost}`
  return URL.parse(serverUrl)?.host === host
}
