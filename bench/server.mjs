// The server process of the HTTP benchmarks: the routing route, an echo handler behind the same adapter, and a model
// stand-in.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { startModelStandIn } from '../__test__/support/model-stand-in.mjs'
import { createRoutingRoute } from '../dist/next/index.js'
import { serveWithFetchHandler } from './adapter.mjs'

process.env.SELECTION_INTENT_ARBITRATION_V1 = 'true'
const route = createRoutingRoute()
const echoHandler = async (/** @type {Request} */ request) => Response.json(await request.json())

const server = createServer((incoming, outgoing) =>
  serveWithFetchHandler(incoming.url === '/echo' ? echoHandler : route, incoming, outgoing),
)
await once(server.listen(0, '127.0.0.1'), 'listening')

const modelStandIn = await startModelStandIn(({ candidates }) => ({ picks: candidates[0].label }))
process.on('message', () => {
  const { path, headers, body } = modelStandIn.calls.splice(0).at(-1) ?? {}
  process.send?.({ path, key: headers?.['x-goog-api-key'], body })
})
process.on('disconnect', () => process.exit())
process.send?.({ url: `http://127.0.0.1:${/** @type {any} */ (server.address()).port}`, modelUrl: modelStandIn.url })
