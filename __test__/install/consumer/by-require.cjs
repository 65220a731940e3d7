const { dispatchRouting } = require('chat-arbiter')
const { createDispatcher } = require('chat-arbiter/client')
const { createRoutingRoute } = require('chat-arbiter/next')
const { loadRouter } = require('chat-arbiter/wasm')
const request = require('./request.json')

dispatchRouting(request).then(async ({ decision }) => {
  console.log(decision.option.label, typeof createDispatcher, typeof createRoutingRoute)
  console.log((await (await loadRouter()).dispatchRouting(request)).decision.option.label)
})
