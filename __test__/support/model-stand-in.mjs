// A model server on loopback. It implements generateContent, the Decisions API and OpenAI's chat completions,
// and rejects any request that the real service would reject.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createSecureServer } from 'node:http2'
import { text } from 'node:stream/consumers'
import { createGoogleError, RequestRejection, WIRE_FORMATS } from './model-wire-formats.mjs'

/** The only API key that the Gemini endpoints accept. */
export const STAND_IN_KEY = 'stand-in-key-5f2c9e'

/**
 * Starts the server. `respond(call)` may be async, may be reassigned later, and returns one of:
 *
 * - `{ picks: label, confidence? }`
 * - `{ choiceId, confidence? }`, whether or not that id is a candidate
 * - `{ status?, headers?, body }`, sent verbatim
 * - a function, which receives the raw response
 * - `undefined`, to abstain
 *
 * A call is `{ provider, model, userInput, candidates, path, headers, body, port, closed }`. `calls` has every
 * valid one, and `rejections` the error message of each other. `tls` is `{ key, cert }`, and enables HTTP/2.
 */
export async function startModelStandIn(respond = () => undefined, { tls } = {}) {
  const server = tls ? createSecureServer(tls) : createServer()
  const sockets = new Set()
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))))
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 1024 }), 'listening')

  const standIn = {
    url: `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`,
    respond,
    calls: [],
    rejections: [],
    async close() {
      for (const socket of sockets) socket.destroy()
      await new Promise((resolve) => server.close(resolve))
    },
  }

  server.on('request', async (request, response) => {
    try {
      const { format, call } = await parseCall(request, response)
      standIn.calls.push(call)
      const responseSpec = (await standIn.respond(call)) ?? { choiceId: 'need_more_info' }
      if (typeof responseSpec === 'function') responseSpec(response)
      else
        sendResponse(
          response,
          'body' in responseSpec
            ? responseSpec
            : { body: format.createResponseBody(resolveChoice(responseSpec, call)) },
        )
    } catch (error) {
      standIn.rejections.push(error.message)
      sendResponse(response, error instanceof RequestRejection ? error.response : createGoogleError(500, error.message))
    }
  })
  return standIn
}

async function parseCall(request, response) {
  const { url: path, method, headers, socket } = request
  const closed = new Promise((resolve) => response.on('close', resolve))
  const format = WIRE_FORMATS.find((candidate) => candidate.path.test(path))
  if (!format || method !== 'POST') throw new RequestRejection(404, `no route for ${method} ${path}`)
  if (format.requiresApiKey && headers['x-goog-api-key'] !== STAND_IN_KEY) {
    throw new RequestRejection(400, 'The key is not valid.', [{ reason: 'API_KEY_INVALID' }])
  }
  if (headers['content-type'] !== 'application/json') throw new RequestRejection(400, 'the body must be JSON')
  const body = JSON.parse(await text(request))
  const { model, data } = format.parseRequest(body, path.match(format.path).groups)
  const call = { provider: format.provider, model, ...JSON.parse(data), path, headers, body }
  return { format, call: { ...call, port: socket.remotePort, closed } }
}

function resolveChoice({ picks, choiceId, confidence = 0.9 }, call) {
  return { choiceId: choiceId ?? call.candidates.find(({ label }) => label === picks)?.id, confidence }
}

function sendResponse(response, { status = 200, headers, body }) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers })
  response.end(typeof body === 'string' ? body : JSON.stringify(body))
}
