import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createRouter } from 'chat-arbiter'
import { createGroundingLlmRoute } from 'chat-arbiter/next'
import { createPostRequest } from './post-request.mjs'

// The app's own router calls this route while the flag is off.
process.env.SELECTION_INTENT_ARBITRATION_V1 = 'false'

const body = { userInput: 'the money one', candidates: [{ id: 'budget', label: 'Budget', type: 'option' }] }
const pickAnswer = { decision: 'select', choiceId: 'budget', confidence: 0.9 }

async function callRoute(picker, requestBody) {
  const response = await createGroundingLlmRoute({ router: createRouter({ picker }), authorize: () => true })(
    createPostRequest(requestBody),
  )
  const { latencyMs, ...result } = await response.json()
  assert.equal(typeof latencyMs, 'number')
  return { status: response.status, ...result }
}

test("responds in the app's wire format, and ignores extra request fields", async () => {
  const result = await callRoute(async () => pickAnswer, { ...body, clarifierContext: { messageId: 'm' } })
  assert.deepEqual(result, { status: 200, success: true, response: pickAnswer })
})

test('a model failure returns 200', async () => {
  const { status, success, error } = await callRoute(() => Promise.reject(new Error('down')), body)
  assert.deepEqual([status, success, typeof error], [200, false, 'string'])
})

test('an invalid request returns 400 in the same format, with the cause', async () => {
  const { status, success, error } = await callRoute(async () => pickAnswer, { userInput: 'hi' })
  assert.deepEqual([status, success], [400, false])
  assert.match(error, /candidates/)
})
