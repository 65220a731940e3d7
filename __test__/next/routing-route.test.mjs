import assert from 'node:assert/strict'
import { beforeEach, mock, test } from 'node:test'
import { dispatchRouting } from 'chat-arbiter'
import { createRoutingRoute } from 'chat-arbiter/next'
import { createPostRequest } from './post-request.mjs'

const options = ['Budget', 'Roadmap'].map((label) => ({ id: label, label }))
const selectSecondRequest = { input: 'second', events: [{ type: 'options_shown', options }], nowMs: 1000 }

beforeEach(() => {
  process.env.SELECTION_INTENT_ARBITRATION_V1 = 'true'
})

test('returns the same result as a direct call', async () => {
  const response = await createRoutingRoute()(createPostRequest(selectSecondRequest))
  assert.equal(response.headers.get('content-type'), 'application/json')
  assert.deepEqual(await response.json(), await dispatchRouting(selectSecondRequest))
})

test('reads the flag on every request, and returns a state that the router accepts', async () => {
  const route = createRoutingRoute()
  process.env.SELECTION_INTENT_ARBITRATION_V1 = 'false'
  const { handled, decision, state } = await (await route(createPostRequest(selectSecondRequest))).json()
  assert.deepEqual([handled, decision.type, decision.reason], [false, 'pass', 'disabled'])
  process.env.SELECTION_INTENT_ARBITRATION_V1 = 'true'
  assert.equal(
    (await (await route(createPostRequest({ ...selectSecondRequest, state }))).json()).decision.option.id,
    'Roadmap',
  )
})

test('reports the cause of an invalid request', async () => {
  for (const [body, code, expectedError] of [
    [{ input: 7 }, 'INVALID_REQUEST', /input/],
    [{ input: 'hi', state: { v: 99 } }, 'INVALID_STATE', /99/],
  ]) {
    const response = await createRoutingRoute()(createPostRequest(body))
    const errorBody = await response.json()
    assert.deepEqual([response.status, errorBody.code], [400, code])
    assert.match(errorBody.error, expectedError)
  }
})

async function createCatalogDependentRequest(route) {
  const screen = { uiContext: { mode: 'dashboard', dashboard: { entryId: 'home' } } }
  const { state } = await (await route(createPostRequest({ input: 'which notes are open?', ...screen }))).json()
  return createPostRequest({ input: 'yes', state, ...screen })
}

test('loads the catalog only on the turn that needs it, with the request', async () => {
  const loadCatalog = mock.fn(async () => ({ workspaces: { entry: options } }))
  const route = createRoutingRoute({ loadCatalog })
  await route(createPostRequest(selectSecondRequest))
  const catalogDependentRequest = await createCatalogDependentRequest(route)
  assert.equal(loadCatalog.mock.callCount(), 0)

  const { decision } = await (await route(catalogDependentRequest)).json()
  assert.deepEqual([decision.reason, decision.options.length], ['which_workspace', 2])
  const [catalogRequest, request] = loadCatalog.mock.calls[0].arguments
  assert.deepEqual(catalogRequest, { part: 'workspaces', entryId: 'home' })
  assert.equal(request, catalogDependentRequest)
})

test('propagates a server error to Next.js instead of the response', async () => {
  const route = createRoutingRoute({ loadCatalog: () => Promise.reject(new Error('database is down')) })
  await assert.rejects(route(await createCatalogDependentRequest(route)), /database is down/)
})

test('times out a loadCatalog that never settles, and aborts its signal', async () => {
  const loadCatalog = mock.fn(() => new Promise(() => {}))
  const route = createRoutingRoute({ loadCatalog, catalogTimeoutMs: 5 })
  await assert.rejects(route(await createCatalogDependentRequest(route)), /loadCatalog timed out after 5 ms/)
  assert.equal(loadCatalog.mock.calls[0].arguments[2].aborted, true)
})

test('the loadCatalog timeout defaults to 3000 ms', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const route = createRoutingRoute({ loadCatalog: () => new Promise(() => t.mock.timers.tick(3000)) })
  await assert.rejects(route(await createCatalogDependentRequest(route)), /loadCatalog timed out after 3000 ms/)
})
