import assert from 'node:assert/strict'
import { describe, mock, test } from 'node:test'
import { createRouter } from 'chat-arbiter'
import { captureWarnings, BUDGET_RESPONSE, setUpRouter } from '../picker/support.mjs'
import { createGoogleError } from '../support/model-wire-formats.mjs'
import { MODEL_ROUTES } from './model-routes.mjs'

process.env.SELECTION_INTENT_ARBITRATION_V1 = 'true'

const authorize = (request) => request.headers.get('x-user')
const runConcurrently = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)))

for (const { createRoute, tryModelPick } of MODEL_ROUTES) {
  describe(createRoute.name, () => {
    test('without authorize, calls no model or picker, and warns once', async (t) => {
      const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE)
      const picker = mock.fn()
      for (const routerUnderTest of [router, createRouter({ picker })]) {
        const warnings = captureWarnings(t)
        const route = createRoute({ router: routerUnderTest })
        assert.deepEqual([await tryModelPick(route), await tryModelPick(route)], [false, false])
        assert.equal(warnings.length, 1)
        assert.match(warnings[0], /authorize: \(\) => true/)
      }
      assert.deepEqual([standIn.calls, picker.mock.calls], [[], []])
    })

    test('without authorize and without a model, emits no warning', async (t) => {
      const warnings = captureWarnings(t)
      await tryModelPick(createRoute())
      assert.deepEqual(warnings, [])
    })

    test('limits one caller to a tenth of maxCallsPerMinute, and serves another', async (t) => {
      const { router } = await setUpRouter(t, BUDGET_RESPONSE, { cacheSize: 0 })
      const route = createRoute({ router, authorize })
      for (let count = 0; count < 600; count++) await tryModelPick(route, { user: 'greedy' })
      assert.equal(await tryModelPick(route, { user: 'next' }), true)
      assert.deepEqual([router.stats().selected, router.stats().picks.failures], [61, { over_share: 540 }])
    })

    test('limits one caller to a tenth of maxInFlight', async (t) => {
      const { promise: pendingResponse, resolve: release } = Promise.withResolvers()
      const { router, standIn } = await setUpRouter(t, () => pendingResponse)
      const route = createRoute({ router, authorize })
      let settledCount = 0
      const heavyUserPicks = runConcurrently(70, (variant) =>
        tryModelPick(route, { user: 'greedy', variant }).then(() => ++settledCount === 64 && release(BUDGET_RESPONSE)),
      )
      const [isNextUserServed] = await Promise.all([tryModelPick(route, { user: 'next', variant: 70 }), heavyUserPicks])
      assert.deepEqual([isNextUserServed, standIn.calls.length], [true, 7])
    })

    test('pauses only a failing caller, and all callers once five have failed', async (t) => {
      const { router } = await setUpRouter(t, createGoogleError(503, ''), { pauseMs: 600_000 })
      const route = createRoute({ router, authorize })
      for (let count = 0; count < 8; count++) await tryModelPick(route, { user: 'a' })
      assert.deepEqual(router.stats().picks.failures, { server_error: 5, paused: 3 })
      for (const user of ['b', 'c', 'd', 'e', 'f']) await tryModelPick(route, { user })
      assert.deepEqual(router.stats().picks.failures, { server_error: 9, paused: 4 })
    })

    test('applies only the total limit to anonymous callers', async (t) => {
      const { router } = await setUpRouter(t, BUDGET_RESPONSE, { cacheSize: 0, maxCallsPerMinute: 10 })
      const route = createRoute({ router, authorize: () => true })
      for (let count = 0; count < 11; count++) await tryModelPick(route)
      assert.deepEqual(router.stats().picks.failures, { over_budget: 1 })
    })

    test('does not send the caller’s name to the provider', async (t) => {
      const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE)
      assert.equal(await tryModelPick(createRoute({ router, authorize }), { user: 'user-4711' }), true)
      assert.doesNotMatch(JSON.stringify(standIn.calls), /user-4711/)
    })
  })
}

test('a misspelt or mistyped caller option is rejected, since it would bypass the per-caller limit', async () => {
  const router = createRouter({ model: false })
  for (const options of [{ user: 'a' }, { caller: 7 }]) {
    await assert.rejects(router.dispatchRouting({ input: 'hi' }, options), { code: 'INVALID_CONFIG' })
    await assert.rejects(router.groundingLlm({ userInput: 'hi', candidates: [] }, options), { code: 'INVALID_CONFIG' })
  }
})
