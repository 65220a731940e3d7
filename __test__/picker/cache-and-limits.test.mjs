import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { createGoogleError } from '../support/model-wire-formats.mjs'
import {
  assertClarifies,
  BUDGET_ANSWER,
  CANDIDATES,
  LARGE_MODEL,
  requestPick,
  BUDGET_RESPONSE,
  setUpRouter,
  neverRespond,
  SMALL_MODEL,
} from './support.mjs'

const runConcurrently = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)))

const formatHttpDateIn = (seconds) => new Date(Date.now() + seconds * 1000).toUTCString()

/** Retries a pick until it succeeds. */
async function waitForSuccessfulPick(router) {
  while (!(await requestPick(router)).success) await sleep(20)
}

test('identical picks in flight share one call, even with no cache', async (t) => {
  const { router, standIn } = await setUpRouter(t, () => sleep(300, BUDGET_RESPONSE), { cacheSize: 0 })
  for (const { response } of await runConcurrently(20, () => requestPick(router)))
    assert.deepEqual(response, BUDGET_ANSWER)
  assert.deepEqual([standIn.calls.length, router.stats().reused], [1, 19])
  await requestPick(router)
  assert.equal(standIn.calls.length, 2)
})

test('a cached answer uses the candidate ids of the current request', async (t) => {
  const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE)
  await requestPick(router)
  const otherUserCandidates = CANDIDATES.map(({ label }, index) => ({ id: `theirs-${index}`, label }))
  assert.equal((await requestPick(router, undefined, otherUserCandidates)).response.choiceId, 'theirs-1')
  assert.equal(standIn.calls.length, 1)
})

test('a different message, candidate order or lastPicked misses the cache', async (t) => {
  const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE)
  await requestPick(router)
  await requestPick(router, 'the cash one')
  await requestPick(router, undefined, CANDIDATES.toReversed())
  await requestPick(router, undefined, CANDIDATES.with(0, { ...CANDIDATES[0], lastPicked: true }))
  assert.equal(standIn.calls.length, 4)
})

test('a cached answer expires', async (t) => {
  const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE, { cacheTtlMs: 10 })
  await requestPick(router)
  await sleep(50)
  await requestPick(router)
  assert.equal(standIn.calls.length, 2)
})

test('the cache is bounded', async (t) => {
  const { router } = await setUpRouter(t, BUDGET_RESPONSE, { cacheSize: 5 })
  for (let index = 0; index < 200; index++) await requestPick(router, `message ${index}`)
  await requestPick(router, 'message 0')
  assert.equal(router.stats().reused, 0)
})

for (const failingModel of [SMALL_MODEL, LARGE_MODEL]) {
  test(`a pick is not cached when ${failingModel} failed`, async (t) => {
    const { router, standIn } = await setUpRouter(t, ({ model }) =>
      model === failingModel ? createGoogleError(503, '') : undefined,
    )
    await requestPick(router)
    standIn.respond = () => BUDGET_RESPONSE
    assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
  })
}

test('a pick over maxInFlight fails immediately, and capacity is released afterwards', async (t) => {
  const { promise: pendingResponse, resolve: release } = Promise.withResolvers()
  const { router, standIn } = await setUpRouter(t, () => pendingResponse, { maxInFlight: 2 })
  const picks = ['a', 'b', 'c'].map((input) => requestPick(router, input))
  assert.match((await Promise.race(picks)).error, /maxInFlight/)
  release(BUDGET_RESPONSE)
  await Promise.all(picks)
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
  assert.equal(standIn.calls.length, 3)
})

test('escalations count towards maxCallsPerMinute', async (t) => {
  const { router, getCalledModels } = await setUpRouter(t, undefined, { maxCallsPerMinute: 2 })
  await requestPick(router, 'a')
  assert.match((await requestPick(router, 'b')).error, /maxCallsPerMinute/)
  assert.deepEqual(getCalledModels(), [SMALL_MODEL, LARGE_MODEL])
})

test('consecutive failures pause the model', async (t) => {
  const { router, standIn } = await setUpRouter(t, createGoogleError(503, ''), { pauseMs: 600_000 })
  for (let count = 0; count < 8; count++) await assertClarifies(router)
  assert.equal(standIn.calls.length, 5)
  assert.deepEqual(router.stats().picks.failures, { server_error: 5, paused: 3 })
  assert.match((await requestPick(router)).error, /paused.*HTTP 503/)
})

test('a pause ends after pauseMs', async (t) => {
  const { router, standIn } = await setUpRouter(t, createGoogleError(503, ''), { pauseAfterFailures: 1, pauseMs: 100 })
  await requestPick(router)
  standIn.respond = () => BUDGET_RESPONSE
  await waitForSuccessfulPick(router)
  for (const { response } of await runConcurrently(5, (index) => requestPick(router, `${index}`)))
    assert.deepEqual(response, BUDGET_ANSWER)
})

for (const [name, response] of Object.entries({
  'Google’s retryDelay': createGoogleError(429, '', [{ violations: [] }, { retryDelay: '340.5s' }]),
  'a Retry-After header': { status: 429, headers: { 'retry-after': '340' }, body: '' },
  'a date in Retry-After': { status: 429, headers: { 'retry-after': formatHttpDateIn(340) }, body: '' },
  'retry-after-ms, before Retry-After,': {
    status: 429,
    headers: { 'retry-after-ms': '340000', 'retry-after': '0' },
    body: '',
  },
})) {
  test(`${name} is honored`, async (t) => {
    const { router, standIn } = await setUpRouter(t, response, { pauseMs: 0 })
    for (let count = 0; count < 3; count++) await assertClarifies(router)
    assert.equal(standIn.calls.length, 1)
  })
}

for (const headers of [{ 'retry-after-ms': '20' }, { 'retry-after': formatHttpDateIn(-60) }]) {
  test(`${Object.keys(headers)} with an elapsed delay leaves the model unpaused`, async (t) => {
    const { router, standIn } = await setUpRouter(t, { status: 429, headers, body: '' }, { pauseAfterFailures: 1 })
    await requestPick(router)
    standIn.respond = () => BUDGET_RESPONSE
    await sleep(40)
    assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
  })
}

test('500 concurrent turns during an outage all get the clarifier, with a bounded call count', async (t) => {
  const { router, standIn } = await setUpRouter(t, () => neverRespond, { timeoutMs: 2000, pauseMs: 600_000 })
  await runConcurrently(500, (index) =>
    assertClarifies(router, `the money${'y'.repeat(index % 100)} ${'z'.repeat(4 + index / 100)} one`),
  )
  const { picks, calls } = router.stats()
  assert.equal(picks.total, 500)
  assert.ok(picks.failures.over_budget > 0)
  assert.ok(calls[SMALL_MODEL].total <= 64 + 4, `${calls[SMALL_MODEL].total} calls`)
  await Promise.all(standIn.calls.map(({ closed }) => closed))
  assert.match((await requestPick(router)).error, /paused/)
})

test('stats count picks and calls', async (t) => {
  const responsesByInput = { sure: BUDGET_RESPONSE, broken: createGoogleError(500, '') }
  const { router } = await setUpRouter(t, ({ userInput }) => responsesByInput[userInput])
  assert.deepEqual(router.stats().picks, { total: 0, failures: {}, latencyMs: { p50: 0, p95: 0, max: 0 } })
  for (const input of ['sure', 'sure', 'vague', 'broken']) await requestPick(router, input)
  const { picks, calls, ...counts } = router.stats()
  assert.deepEqual(counts, { selected: 2, abstained: 1, reused: 1 })
  assert.deepEqual([picks.total, calls[SMALL_MODEL].total, calls[LARGE_MODEL].total], [4, 3, 1])
  assert.deepEqual([picks.failures, calls[SMALL_MODEL].failures], [{ server_error: 1 }, { server_error: 1 }])
  const { p50, p95, max } = picks.latencyMs
  assert.ok(p50 > 0 && p50 <= p95 && p95 <= max)
})
