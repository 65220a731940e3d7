import { Readable } from 'node:stream'

/**
 * Adapts a Node HTTP request and response to a Fetch API `handler`.
 * @param {(request: Request) => Promise<Response>} handler
 * @param {import('node:http').IncomingMessage} incoming
 * @param {import('node:http').ServerResponse} outgoing
 * @returns {Promise<void>}
 */
export async function serveWithFetchHandler(handler, incoming, outgoing) {
  const init = { method: 'POST', headers: incoming.headers, body: Readable.toWeb(incoming), duplex: 'half' }
  const request = new Request(`http://127.0.0.1${incoming.url}`, /** @type {RequestInit} */ (init))
  try {
    const response = await handler(request)
    outgoing.writeHead(response.status, Object.fromEntries(response.headers))
    outgoing.end(Buffer.from(await response.arrayBuffer()))
  } catch {
    // The load generator closes its connections at the end of each round.
    outgoing.destroy()
  }
}
