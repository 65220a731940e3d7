import { readFileSync } from 'node:fs'
import { dispatchRouting } from 'chat-arbiter'
import { createDispatcher } from 'chat-arbiter/client'
import { createRoutingRoute } from 'chat-arbiter/next'
import { loadRouter } from 'chat-arbiter/wasm'

const request = JSON.parse(readFileSync('request.json', 'utf8'))
const { decision } = await dispatchRouting(request)
console.log(decision.option.label, typeof createDispatcher, typeof createRoutingRoute)
console.log((await (await loadRouter()).dispatchRouting(request)).decision.option.label)
