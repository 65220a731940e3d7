import { createGroundingLlmRoute, createRoutingRoute } from 'chat-arbiter/next'
import { CANDIDATES } from '../picker/support.mjs'
import { createPostRequest } from './post-request.mjs'

const MESSAGE = 'the money one'

/** `tryModelPick` sends a message that needs a model, and returns whether one resolved it. Variants share no call. */
function createRouteFixture(createRoute, createBody, getChosenId) {
  async function tryModelPick(route, { user = null, variant = 0 } = {}) {
    const body = createBody([...CANDIDATES, { id: 'more', label: `Archive ${1000 + variant}` }])
    const response = await route(createPostRequest(body, { headers: { 'x-user': user } }))
    return getChosenId(await response.json()) === 'ws-budget'
  }
  return { createRoute, tryModelPick }
}

export const ROUTING_ROUTE = createRouteFixture(
  createRoutingRoute,
  (options) => ({ input: MESSAGE, events: [{ type: 'options_shown', options }] }),
  ({ decision }) => decision.option?.id,
)
export const GROUNDING_ROUTE = createRouteFixture(
  createGroundingLlmRoute,
  (candidates) => ({ userInput: MESSAGE, candidates }),
  ({ response }) => response?.choiceId,
)
export const MODEL_ROUTES = [ROUTING_ROUTE, GROUNDING_ROUTE]
