import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { createGoogleError } from '../support/model-wire-formats.mjs'
import {
  assertClarifies,
  BUDGET_ANSWER,
  captureWarnings,
  LARGE_MODEL,
  requestPick,
  BUDGET_RESPONSE,
  setUpRouter,
  neverRespond,
  SMALL_MODEL,
} from './support.mjs'

const respondByModel = (smallResponse, largeResponse) => (call) =>
  call.model === SMALL_MODEL ? smallResponse : largeResponse
const LONG_INPUT = 'that one about the money, '.repeat(8)

test('a confident answer from the small model is not escalated', async (t) => {
  const { router, getCalledModels } = await setUpRouter(t, { ...BUDGET_RESPONSE, confidence: 0.6 })
  assert.equal((await requestPick(router)).response.choiceId, 'ws-budget')
  assert.deepEqual(getCalledModels(), [SMALL_MODEL])
})

for (const [name, response] of Object.entries({
  abstains: undefined,
  'is below minConfidence': { picks: 'Trips', confidence: 0.59 },
  'returns a confidence above 1': { picks: 'Trips', confidence: 90 },
  'returns an unknown id': { choiceId: 'c4' },
  'returns an index': { choiceId: '1' },
  'returns an id in the wrong case': { choiceId: 'C1' },
  'returns the app’s id instead of its alias': { choiceId: 'ws-trips' },
})) {
  test(`the large model is called when the small one ${name}`, async (t) => {
    const { router, getCalledModels } = await setUpRouter(t, respondByModel(response, BUDGET_RESPONSE))
    assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
    assert.deepEqual(getCalledModels(), [SMALL_MODEL, LARGE_MODEL])
  })

  test(`nothing executes when each model ${name}`, async (t) => {
    const { router, getCalledModels } = await setUpRouter(t, response)
    await assertClarifies(router)
    assert.deepEqual(getCalledModels(), [SMALL_MODEL, LARGE_MODEL])
  })
}

test('minConfidence controls both selection and escalation', async (t) => {
  const { router, getCalledModels } = await setUpRouter(t, BUDGET_RESPONSE, { minConfidence: 0.95 })
  await assertClarifies(router)
  assert.deepEqual(getCalledModels(), [SMALL_MODEL, LARGE_MODEL])
})

for (const [input, settings, expectedModels] of [
  [LONG_INPUT, {}, [LARGE_MODEL]],
  ['$$$ one ->->', {}, [LARGE_MODEL]],
  ['#2?!', {}, [SMALL_MODEL, LARGE_MODEL]],
  ['पैसे वाला दूसरा विकल्प', {}, [SMALL_MODEL, LARGE_MODEL]],
  [LONG_INPUT, { longInputChars: 500 }, [SMALL_MODEL, LARGE_MODEL]],
  ['$$$ one ->->', { noisyInputShare: 1 }, [SMALL_MODEL, LARGE_MODEL]],
  [LONG_INPUT, { large: false }, [SMALL_MODEL]],
]) {
  test(`"${input.slice(0, 24)}" with ${JSON.stringify(settings)} goes to ${expectedModels.join(', then ')}`, async (t) => {
    const { router, getCalledModels } = await setUpRouter(t, undefined, settings)
    await requestPick(router, input)
    assert.deepEqual(getCalledModels(), expectedModels)
  })
}

test('a long message falls back to the small model while the large one is paused', async (t) => {
  captureWarnings(t)
  const { router, getCalledModels } = await setUpRouter(
    t,
    respondByModel(BUDGET_RESPONSE, createGoogleError(404, 'gone')),
  )
  assert.equal((await requestPick(router, LONG_INPUT)).success, false)
  assert.deepEqual((await requestPick(router, LONG_INPUT)).response, BUDGET_ANSWER)
  assert.deepEqual(getCalledModels(), [LARGE_MODEL, SMALL_MODEL])
})

test('the large model may take longer than the small one’s timeout', async (t) => {
  const respondAfterDelay = () => sleep(200, BUDGET_RESPONSE)
  const { router } = await setUpRouter(t, respondAfterDelay, { timeoutMs: 50, deadlineMs: 20_000 })
  assert.deepEqual((await requestPick(router, LONG_INPUT)).response, BUDGET_ANSWER)
})

test('the deadline cancels the large model, and the small one’s abstention is returned', async (t) => {
  const { router, standIn } = await setUpRouter(t, respondByModel(undefined, neverRespond), { deadlineMs: 1000 })
  const { success, response } = await requestPick(router)
  assert.deepEqual([success, response.decision], [true, 'need_more_info'])
  assert.deepEqual(router.stats().calls[LARGE_MODEL].failures, { timed_out: 1 })
  await standIn.calls[1].closed
})

test('the deadline also applies to the small model', async (t) => {
  const { router } = await setUpRouter(t, () => neverRespond, { timeoutMs: 600_000, deadlineMs: 50 })
  assert.equal((await requestPick(router)).error, 'Timeout')
})
