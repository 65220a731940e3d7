import { createRouter } from 'chat-arbiter'
import { createGroundingLlmRoute, createRoutingRoute, type RouteHandler } from 'chat-arbiter/next'
import { OPTIONS } from './context'

const routingRoute = createRoutingRoute()

function postJson(route: RouteHandler, body: object): Promise<Response> {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
  return route(new Request('http://localhost/api', init))
}

describe.each([
  ['true', { type: 'select_option' }],
  ['false', { type: 'pass', reason: 'disabled' }],
])('with the flag set to %s after the route was created', (flag, decision) => {
  beforeAll(() => {
    process.env.NEXT_PUBLIC_SELECTION_INTENT_ARBITRATION_V1 = flag
  })

  test('the routing route follows it', async () => {
    const response = await postJson(routingRoute, {
      input: 'second',
      events: [{ type: 'options_shown', options: OPTIONS }],
    })
    expect(await response.json()).toMatchObject({ decision })
  })
})

test('an invalid request returns 400', async () => {
  expect((await postJson(createGroundingLlmRoute(), { userInput: 7 })).status).toBe(400)
})

test('the grounding route calls a mock picker', async () => {
  const pickAnswer = { decision: 'select' as const, choiceId: 'panel-1', confidence: 0.9 }
  const route = createGroundingLlmRoute({
    router: createRouter({ picker: jest.fn(async () => pickAnswer) }),
    authorize: () => true,
  })
  const response = await postJson(route, { userInput: 'the e one', candidates: OPTIONS })
  expect(await response.json()).toMatchObject({ success: true, response: pickAnswer })
})
