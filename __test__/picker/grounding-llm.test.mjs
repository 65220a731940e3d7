import assert from 'node:assert/strict'
import { test } from 'node:test'
import { BUDGET_ANSWER, CANDIDATES, requestPick, BUDGET_RESPONSE, setUpRouter } from './support.mjs'

test('it accepts the host’s request, and sends none of its extra fields', async (t) => {
  const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE)
  const candidates = CANDIDATES.map((candidate) => ({ ...candidate, type: 'option', actionHint: null, data: 'extra' }))
  const { latencyMs, ...result } = await router.groundingLlm({ userInput: 'x', candidates, clarifierContext: 'extra' })
  assert.deepEqual(result, { success: true, response: BUDGET_ANSWER })
  assert.ok(Number.isInteger(latencyMs))
  assert.deepEqual(standIn.calls[0].candidates[0], { id: 'c1', label: 'Hiring Plan', type: 'option' })
  assert.doesNotMatch(JSON.stringify(standIn.calls[0].body), /extra/)
})

test('an empty candidate list makes no call', async (t) => {
  const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE)
  assert.equal((await requestPick(router, 'x', [])).response.decision, 'need_more_info')
  assert.equal(standIn.calls.length, 0)
})

test('long text is truncated, and a lone surrogate is dropped', async (t) => {
  const { router, standIn } = await setUpRouter(t, { choiceId: 'c1' })
  const longText = '😀'.repeat(5000)
  await requestPick(router, 'x\ud83d', [
    { id: 'a', label: longText, sublabel: longText, type: longText, actionHint: longText, source: longText },
  ])
  const [{ userInput, candidates }] = standIn.calls
  const { id: _, ...texts } = candidates[0]
  assert.equal(userInput, 'x')
  assert.deepEqual(Object.values(texts), Array(5).fill(`${'😀'.repeat(200)}…`))
})

const createRequest = (candidates, userInput = 'x') => ({ userInput, candidates })
for (const [code, message, request] of [
  ['INVALID_REQUEST', /expected a JSON object/, undefined],
  ['INVALID_REQUEST', /userInput/, { candidates: CANDIDATES }],
  ['INVALID_REQUEST', /candidates\[0\]\.label/, createRequest([{ id: 'a', label: 3 }])],
  ['INVALID_REQUEST', /candidates\[1\]\.id/, createRequest([CANDIDATES[0], CANDIDATES[0]])],
  ['LIMIT_EXCEEDED', /userInput has 2001 characters/, createRequest(CANDIDATES, 'x'.repeat(2001))],
  ['LIMIT_EXCEEDED', /candidates has 101 items/, createRequest(Array(101).fill(CANDIDATES[0]))],
  ['LIMIT_EXCEEDED', /candidates\[0\]\.id has 2001/, createRequest([{ id: 'x'.repeat(2001), label: 'A' }])],
]) {
  test(`it rejects with ${code}: ${message}`, async (t) => {
    const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE)
    await assert.rejects(router.groundingLlm(request), { code, message })
    assert.equal(standIn.calls.length, 0)
  })
}
