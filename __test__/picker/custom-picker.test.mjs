import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createRouter } from '../../dist/index.js'
import { assertClarifies, BUDGET_ANSWER, CANDIDATES, captureWarnings, requestPick, runTurn } from './support.mjs'

const circular = {}
circular.self = circular
const deeplyNested = Array.from({ length: 100_000 }).reduce((inner) => [inner], [])
const revoked = Proxy.revocable({}, {})
revoked.revoke()

test('a custom picker needs no API key, and receives the real ids', async () => {
  const requests = []
  const router = createRouter({ picker: async (request) => requests.push(request) && BUDGET_ANSWER })
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
  assert.deepEqual(requests, [{ userInput: 'the money one', candidates: CANDIDATES }])
  assert.equal((await runTurn(router)).decision.option.id, 'ws-budget')
  assert.equal(router.stats().selected, 2)
})

test('extra fields on a valid answer are ignored', async () => {
  const router = createRouter({ picker: () => ({ ...BUDGET_ANSWER, circular, deeplyNested, tokens: 10n }) })
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
})

for (const [name, value] of Object.entries({
  nothing: undefined,
  null: null,
  'a bare id': 'ws-budget',
  'a BigInt': 10n,
  'a symbol': Symbol('pick'),
  'an object with no prototype': Object.create(null),
  'a circular object': circular,
  'a deep array': deeplyNested,
  'a revoked proxy': revoked.proxy,
  'an id that was not offered': { ...BUDGET_ANSWER, choiceId: '1' },
  'an id with a lone surrogate': { ...BUDGET_ANSWER, choiceId: 'ws-budget\ud83d' },
  'a huge id': { ...BUDGET_ANSWER, choiceId: 'x'.repeat(5_000_000) },
  'an id that only serialises as one': { ...BUDGET_ANSWER, choiceId: { toJSON: () => 'ws-budget' } },
  'a confidence below the minimum': { ...BUDGET_ANSWER, confidence: 0.59 },
  'a confidence above 1': { ...BUDGET_ANSWER, confidence: 1e308 },
  'a confidence of NaN': { ...BUDGET_ANSWER, confidence: NaN },
  'an id but no decision to select': { ...BUDGET_ANSWER, decision: 'need_more_info' },
})) {
  test(`returning or throwing ${name} produces the clarifier`, async (t) => {
    captureWarnings(t)
    const throwValue = () => {
      throw value
    }
    for (const picker of [() => value, throwValue, () => Promise.reject(value)]) {
      const router = createRouter({ picker })
      await assertClarifies(router)
      assert.notEqual((await requestPick(router)).response?.decision, 'select')
      assert.equal(router.stats().picks.total, 2)
    }
  })
}

test('a thrown error is emitted as one warning, and never appears in a result', async (t) => {
  const warnings = captureWarnings(t)
  const router = createRouter({ picker: () => Promise.reject(new Error('token abc123 expired')) })
  assert.doesNotMatch(JSON.stringify([await requestPick(router), await runTurn(router)]), /abc123/)
  assert.deepEqual(warnings, ['The picker failed. It threw "Error: token abc123 expired"'])
})

test('a picker cannot add a candidate by mutating the request', async () => {
  const picker = ({ candidates }) =>
    candidates.push({ id: 'new', label: 'New' }) && { ...BUDGET_ANSWER, choiceId: 'new' }
  await assertClarifies(createRouter({ picker }))
})

test('minConfidence applies', async () => {
  await assertClarifies(createRouter({ picker: () => BUDGET_ANSWER, model: { minConfidence: 0.95 } }))
})

test('the signal aborts at the deadline, and a later answer is discarded', async () => {
  const picker = (_, signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(BUDGET_ANSWER)))
  const router = createRouter({ picker, model: { deadlineMs: 20 } })
  await assertClarifies(router)
  assert.deepEqual(router.stats().picks.failures, { timed_out: 1 })
})

test('a picker that blocks the thread past the deadline times out', async () => {
  const picker = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50) && BUDGET_ANSWER
  assert.equal((await requestPick(createRouter({ picker, model: { deadlineMs: 10 } }))).error, 'Timeout')
})
