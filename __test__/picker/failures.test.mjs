import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createRouter } from '../../dist/index.js'
import { STAND_IN_KEY, startModelStandIn } from '../support/model-stand-in.mjs'
import { createGenerateContentBody, createGoogleError, createOpenaiError } from '../support/model-wire-formats.mjs'
import {
  assertClarifies,
  captureWarnings,
  requestPick,
  BUDGET_RESPONSE,
  setUpRouter,
  neverRespond,
  startScopedStandIn,
  runTurn,
} from './support.mjs'

// Where possible, a failing response also contains a valid pick, which must not execute.
const ANSWER_JSON = '{"choiceId":"c2","confidence":0.9}'
const VALID_BODY = createGenerateContentBody([{ text: ANSWER_JSON }])
const OPENAI_SETTINGS = { provider: 'openai', small: 'local' }
const DECISIONS_SETTINGS = { provider: 'gemini-decisions' }
const createCompletion = (finish_reason, messageFields) => ({
  body: { choices: [{ message: { content: ANSWER_JSON, ...messageFields }, finish_reason }] },
})
const invalidKeyError = createGoogleError(400, 'no', [{ reason: 'API_KEY_INVALID' }])

function sendTruncatedBody(response) {
  response.writeHead(200, { 'content-length': 9999 })
  response.write(JSON.stringify(VALID_BODY), () => response.destroy())
}

function sendEndlessBody(response) {
  response.write(JSON.stringify(VALID_BODY))
  const interval = setInterval(() => response.write(' '), 20)
  response.on('close', () => clearInterval(interval))
}

for (const [name, expectedCause, response, settings] of [
  ['a blocked prompt', 'blocked', { body: { ...VALID_BODY, promptFeedback: { blockReason: 'SAFETY' } } }],
  ['a blocked answer', 'blocked', { body: createGenerateContentBody([{ text: ANSWER_JSON }], 'SAFETY') }],
  ['a blocked decision', 'blocked', { body: { prompt_feedback: { block_reason: 'safety' } } }, DECISIONS_SETTINGS],
  ['a filtered completion', 'blocked', createCompletion('content_filter'), OPENAI_SETTINGS],
  ...['safety', 'prohibited_content', 'blocklist', 'content_blocked'].map((code) => [
    `a 400 for ${code}`,
    'blocked',
    createOpenaiError(400, code),
    DECISIONS_SETTINGS,
  ]),
  [
    'Azure’s 400 for its filter',
    'blocked',
    createOpenaiError(400, 'content_filter', { param: 'prompt' }),
    OPENAI_SETTINGS,
  ],
  ['a refusal', 'blocked', createCompletion('stop', { refusal: 'I cannot help with that.' }), OPENAI_SETTINGS],
  [
    'a context window overflow',
    'too_long',
    createOpenaiError(400, 400, { type: 'exceed_context_size_error' }),
    OPENAI_SETTINGS,
  ],
  ['a truncated answer', 'unfinished', { body: createGenerateContentBody([{ text: ANSWER_JSON }], 'MAX_TOKENS') }],
  ['a truncated answer with no content', 'unfinished', { body: { candidates: [{ finishReason: 'MAX_TOKENS' }] } }],
  ['a truncated completion', 'unfinished', createCompletion('length'), OPENAI_SETTINGS],
  ['no finish reason', 'unfinished', { body: createGenerateContentBody([{ text: ANSWER_JSON }], null) }],
  ['only a thought', 'malformed', { body: createGenerateContentBody([{ text: ANSWER_JSON, thought: true }]) }],
  ['prose around the answer', 'malformed', { body: createGenerateContentBody([{ text: `Not this: ${ANSWER_JSON}` }]) }],
  ['no confidence', 'malformed', { body: createGenerateContentBody([{ text: '{"choiceId":"c2"}' }]) }],
  ['no candidates', 'malformed', { body: {} }],
  ['no decision', 'malformed', { body: { answers: {} } }, DECISIONS_SETTINGS],
  ['an HTML page', 'malformed', { body: '<h1>Sign in to the wifi</h1>' }],
  ['a deeply nested body', 'malformed', { body: '['.repeat(100_000) }],
  ['an oversized body', 'malformed', { body: { ...VALID_BODY, padding: 'x'.repeat(300_000) } }],
  ['a 400', 'rejected', createGoogleError(400, 'no')],
  ['a 400 for the key', 'bad_key', invalidKeyError],
  ['a 400 for the key, in an array', 'bad_key', { status: 400, body: [invalidKeyError.body] }],
  ['a 401', 'bad_key', { status: 401, body: '' }, OPENAI_SETTINGS],
  ['a 403', 'bad_key', createGoogleError(403, 'no')],
  ['a 404', 'unknown_model', createGoogleError(404, 'no')],
  ['a 429', 'rate_limited', createGoogleError(429, 'no')],
  ['a 500', 'server_error', { status: 500, body: VALID_BODY }],
  ['a 503 from a gateway', 'server_error', { status: 503, body: '<h1>Try later</h1>' }],
  ['a connection reset', 'connection_lost', (response) => response.socket.resetAndDestroy()],
  ['a truncated body', 'connection_lost', sendTruncatedBody],
]) {
  test(`${name} returns the clarifier without a second call`, async (t) => {
    captureWarnings(t)
    const { router, standIn } = await setUpRouter(t, () => response, settings)
    const trace = await assertClarifies(router)
    assert.equal(trace.find(({ event }) => event === 'grounding_llm_error')?.cause, expectedCause)
    assert.deepEqual(router.stats().picks.failures, { [expectedCause]: 1 })
    assert.equal(standIn.calls.length, 1)
  })
}

for (const [name, response] of Object.entries({
  'a stalled response': neverRespond,
  'an endless body': sendEndlessBody,
})) {
  test(`${name} times out by default, closes the connection, and is not escalated`, async (t) => {
    const { router, standIn } = await setUpRouter(t, () => response, { timeoutMs: undefined })
    const trace = await assertClarifies(router)
    assert.ok(trace.some(({ event }) => event === 'grounding_llm_timeout'))
    assert.equal(standIn.calls.length, 1)
    await standIn.calls[0].closed
  })
}

test('an unreachable server returns the clarifier', async (t) => {
  const warnings = captureWarnings(t)
  const standIn = await startModelStandIn()
  await standIn.close()
  const router = createRouter({ model: { baseUrl: standIn.url, apiKey: STAND_IN_KEY, timeoutMs: 20_000 } })
  await assertClarifies(router)
  assert.deepEqual(router.stats().picks.failures, { unreachable: 1 })
  assert.match(warnings.join(), /cannot be reached.*refused/)
})

test('a redirect is not followed', async (t) => {
  captureWarnings(t)
  const redirectTarget = await startScopedStandIn(t, BUDGET_RESPONSE)
  const { router } = await setUpRouter(t, ({ path }) => ({
    status: 307,
    headers: { location: redirectTarget.url + path },
    body: '',
  }))
  assert.match((await requestPick(router)).error, /redirected/)
  assert.deepEqual([redirectTarget.calls, redirectTarget.rejections], [[], []])
})

for (const [settings, expected] of [
  [{ apiKey: 'some-other-key' }, /rejected the API key/],
  [{ small: 'gemini-2.0-flash' }, /has no model "gemini-2.0-flash"/],
  [{ apiKey: undefined }, /no API key.*GEMINI_API_KEY/],
]) {
  test(`exactly one warning matches ${expected}`, async (t) => {
    const warnings = captureWarnings(t)
    const { router } = await setUpRouter(t, BUDGET_RESPONSE, { ...settings, pauseMs: 0 })
    for (const input of ['one', 'two', 'three']) assert.match((await requestPick(router, input)).error, expected)
    assert.equal(warnings.length, 1)
    assert.match(warnings[0], expected)
  })
}

for (const [name, response, settings] of [
  ['insufficient_quota', createOpenaiError(429, 'insufficient_quota'), OPENAI_SETTINGS],
  ['PUP_LIMITED_DISABLED', { body: createGenerateContentBody([{ text: ANSWER_JSON }], 'PUP_LIMITED_DISABLED') }],
]) {
  test(`${name} warns, and pauses the model immediately`, async (t) => {
    const warnings = captureWarnings(t)
    const { router } = await setUpRouter(t, response, { ...settings, pauseMs: 600_000 })
    for (let count = 0; count < 3; count++) await assertClarifies(router)
    assert.deepEqual(router.stats().picks.failures, { account_limited: 1, paused: 2 })
    assert.equal(warnings.length, 1)
    assert.match(warnings[0], /billing/)
  })
}

test('an API key that the server echoes appears in no result, trace, metric or warning', async (t) => {
  const warnings = captureWarnings(t)
  const echoedMessage = `${STAND_IN_KEY} is wrong\nFORGED LINE ${'.'.repeat(248)}${STAND_IN_KEY}`
  const { router } = await setUpRouter(t, createGoogleError(400, echoedMessage))
  const results = JSON.stringify([await requestPick(router), await runTurn(router), router.stats()])
  assert.ok(!`${results}${warnings}`.includes(STAND_IN_KEY.slice(0, 6)))
  assert.doesNotMatch(results, /FORGED/)
  assert.match(warnings[0], /"\[key\] is wrong\\nFORGED/)
})
