import assert from 'node:assert/strict'
import { it, mock } from 'node:test'
import { createDashboardContext, getExecutedLabel, router, createOptionsShownEvent } from '../support/requests.mjs'

const uiContext = createDashboardContext({ entryId: 'e1', visibleWidgets: [{ id: 'n', title: 'Navigator' }] })
const catalog = { panels: [{ id: 'c', title: 'Quick Capture', type: 'quick_capture' }] }

async function routeWithLoader(input, fields) {
  const loadCatalog = mock.fn(async () => catalog)
  const request = { input, uiContext, events: [createOptionsShownEvent('Garden', 'Taxes')], ...fields }
  const { decision } = await router.dispatchRouting(request, { loadCatalog })
  return {
    executedLabel: getExecutedLabel(decision),
    catalogRequests: loadCatalog.mock.calls.map((call) => call.arguments[0]),
  }
}

it('is loaded once for a panel that is not on screen', async () => {
  assert.deepEqual(await routeWithLoader('open capture'), {
    executedLabel: 'Quick Capture',
    catalogRequests: [{ part: 'panels', entryId: 'e1' }],
  })
})

it('is not loaded when the screen resolves the turn, or the request includes a catalog', async () => {
  for (const input of ['second', 'open taxes', 'open navigator', 'what is this?', 'lovely weather', 'stop']) {
    assert.deepEqual((await routeWithLoader(input)).catalogRequests, [], input)
  }
  assert.deepEqual(await routeWithLoader('open capture', { catalog }), {
    executedLabel: 'Quick Capture',
    catalogRequests: [],
  })
})

it("a loader's rejection rejects the call", async () => {
  const loadCatalog = () => Promise.reject(new Error('the database is down'))
  await assert.rejects(router.dispatchRouting({ input: 'open capture' }, { loadCatalog }), /the database is down/)
})

it('a malformed catalog is INVALID_CONFIG, not INVALID_REQUEST', async () => {
  const loadCatalog = () => ({ panels: [{ id: 7 }] })
  await assert.rejects(router.dispatchRouting({ input: 'open capture' }, { loadCatalog }), {
    code: 'INVALID_CONFIG',
    message: /loadCatalog.*panels\[0\]\.id/,
  })
})

it('a buffer may be reused while the catalog loads', async () => {
  const body = Buffer.from(JSON.stringify({ input: 'open capture' }))
  const pendingResult = router.dispatchRoutingJson(body, { loadCatalog: async () => catalog })
  body.fill(0)
  assert.equal(getExecutedLabel(JSON.parse(await pendingResult).decision), 'Quick Capture')
})
