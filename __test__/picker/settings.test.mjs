import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createRouter, groundingLlm, stats } from '../../dist/index.js'
import { STAND_IN_KEY } from '../support/model-stand-in.mjs'
import {
  assertClarifies,
  BUDGET_ANSWER,
  captureWarnings,
  requestPick,
  BUDGET_RESPONSE,
  setEnv,
  setUpRouter,
} from './support.mjs'
import { SMALL_MODEL, startScopedStandIn } from './support.mjs'

for (const [field, model] of [
  ['model', true],
  ['model', []],
  ['model', 'hunter2'],
  ['model.provider', { provider: 'gemeni' }],
  ['model.timeout', { timeout: 800 }],
  ['model.apiKey', { apiKey: 'hunter2\r\nx-other: header' }],
  ['model.baseUrl', { baseUrl: 'localhost:11434' }],
  ['model.baseUrl', { baseUrl: 'http://me:hunter2@127.0.0.1' }],
  ['model.baseUrl', { provider: 'openai', small: 'local' }],
  ['model.small', { provider: 'openai', baseUrl: 'http://127.0.0.1' }],
  ['model.small', { small: ' ' }],
  ['model.large', { large: true }],
  ['model.large', { large: 3 }],
  ['model.timeoutMs', { timeoutMs: 0 }],
  ['model.timeoutMs', { timeoutMs: '800' }],
  ['model.deadlineMs', { deadlineMs: 2 ** 31 }],
  ['model.minConfidence', { minConfidence: 60 }],
  ['model.minConfidence', { minConfidence: NaN }],
  ['model.maxInFlight', { maxInFlight: 0 }],
  ['model.callerShare', { callerShare: 10 }],
  ['model.cacheSize', { cacheSize: -1 }],
  ['model.pauseAfterFailures', { pauseAfterFailures: 0 }],
]) {
  test(`${JSON.stringify(model)} is rejected with an error that names ${field} and contains no secret`, () => {
    const message = new RegExp(`^invalid config: ${field}: (?!.*hunter2)`)
    assert.throws(() => createRouter({ model }), { code: 'INVALID_CONFIG', message })
  })
}

/** Starts a stand-in, and sets the environment variables that enable it. */
async function enableModel(t) {
  const standIn = await startScopedStandIn(t, BUDGET_RESPONSE)
  setEnv(t, { GOOGLE_GEMINI_BASE_URL: standIn.url, GROUNDING_LLM_FALLBACK: 'true', GEMINI_API_KEY: STAND_IN_KEY })
  return standIn
}

test('the default router follows the environment as it changes', async (t) => {
  assert.match((await requestPick({ groundingLlm })).error, /GROUNDING_LLM_FALLBACK=true and GOOGLE_API_KEY/)
  const standIn = await enableModel(t)
  assert.deepEqual((await requestPick({ groundingLlm })).response, BUDGET_ANSWER)
  setEnv(t, { GROUNDING_LLM_MODEL: 'gemini-helium', GOOGLE_GENAI_API_VERSION: 'v1beta' })
  await requestPick({ groundingLlm })
  assert.deepEqual(
    standIn.calls.map(({ path }) => path),
    [`/v1/models/${SMALL_MODEL}:generateContent`, '/v1beta/models/gemini-helium:generateContent'],
  )
  assert.equal(stats().selected, 2)
})

for (const [name, variables, config] of [
  ['without GROUNDING_LLM_FALLBACK', { GROUNDING_LLM_FALLBACK: '' }],
  ['with an empty key', { GEMINI_API_KEY: '' }],
  ['when the NEXT_PUBLIC_ flag is false', { NEXT_PUBLIC_GROUNDING_LLM_FALLBACK: 'false' }],
  [
    'when the server flag is false and the NEXT_PUBLIC_ flag is true',
    { GROUNDING_LLM_FALLBACK: 'false', NEXT_PUBLIC_GROUNDING_LLM_FALLBACK: 'true' },
  ],
  ['with model: false', {}, { model: false }],
]) {
  test(`the model is disabled ${name}`, async (t) => {
    const standIn = await enableModel(t)
    setEnv(t, variables)
    const router = createRouter(config)
    await assertClarifies(router)
    assert.match((await requestPick(router)).error, /^No model is configured/)
    assert.equal(standIn.calls.length, 0)
  })
}

test('GOOGLE_API_KEY takes precedence over GEMINI_API_KEY, and a corrected key inherits no pause', async (t) => {
  captureWarnings(t)
  await enableModel(t)
  setEnv(t, { GOOGLE_API_KEY: 'some-other-key' })
  const router = createRouter({ model: { timeoutMs: 20_000 } })
  assert.match((await requestPick(router)).error, /rejected the API key/)
  setEnv(t, { GOOGLE_API_KEY: '' })
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
})

test('Google’s API key is never sent to an openai server', async (t) => {
  await enableModel(t)
  const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE, {
    provider: 'openai',
    small: 'local',
    apiKey: undefined,
  })
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
  assert.ok(!JSON.stringify(standIn.calls).includes(STAND_IN_KEY))
})

test('an invalid environment variable fails the pick but not the turn, and is named in the error', async (t) => {
  captureWarnings(t)
  await enableModel(t)
  setEnv(t, { GOOGLE_GEMINI_BASE_URL: 'not a url' })
  const router = createRouter()
  await assertClarifies(router)
  assert.match((await requestPick(router)).error, /^GOOGLE_GEMINI_BASE_URL must be/)
})
