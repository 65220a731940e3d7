import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { createRouter } from 'chat-arbiter'
import { captureWarnings, BUDGET_RESPONSE, setEnv, startScopedStandIn } from '../picker/support.mjs'
import { STAND_IN_KEY } from '../support/model-stand-in.mjs'
import { GROUNDING_ROUTE, MODEL_ROUTES, ROUTING_ROUTE } from './model-routes.mjs'

/** Whether a route calls the model with the stand-in's key, under these variables. */
async function isModelCalled(t, { createRoute, tryModelPick }, variables, options) {
  const standIn = await startScopedStandIn(t, BUDGET_RESPONSE)
  const defaultVariables = {
    SELECTION_INTENT_ARBITRATION_V1: 'true',
    GROUNDING_LLM_FALLBACK: 'true',
    GEMINI_API_KEY: STAND_IN_KEY,
  }
  setEnv(t, { ...defaultVariables, GOOGLE_GEMINI_BASE_URL: standIn.url, ...variables })
  await tryModelPick(createRoute({ router: createRouter(), authorize: () => true, ...options }))
  return standIn.calls.length > 0
}

for (const [serverFlag, publicFlag, expectedForRouting, expectedForGrounding] of [
  ['', '', false, false],
  ['true', '', true, true],
  ['', 'true', true, true],
  ['true', 'false', false, true],
  ['false', 'true', false, true],
  ['false', 'false', false, false],
]) {
  const publicVariables = { NEXT_PUBLIC_GROUNDING_LLM_FALLBACK: publicFlag }
  for (const [phase, runtimeVariables, env] of [
    ['run', publicVariables],
    ['build', {}, publicVariables],
  ]) {
    test(`the server model flag is "${serverFlag}", and the public flag is "${publicFlag}" at ${phase} time`, async (t) => {
      const isCalled = (route) =>
        isModelCalled(t, route, { GROUNDING_LLM_FALLBACK: serverFlag, ...runtimeVariables }, { env })
      assert.deepEqual(
        [await isCalled(ROUTING_ROUTE), await isCalled(GROUNDING_ROUTE)],
        [expectedForRouting, expectedForGrounding],
      )
    })
  }
}

test('a build-time flag applies unless the server flag overrides it', async (t) => {
  const env = { NEXT_PUBLIC_SELECTION_INTENT_ARBITRATION_V1: 'true' }
  assert.equal(await isModelCalled(t, ROUTING_ROUTE, { SELECTION_INTENT_ARBITRATION_V1: '' }, { env }), true)
  assert.equal(await isModelCalled(t, ROUTING_ROUTE, { SELECTION_INTENT_ARBITRATION_V1: 'false' }, { env }), false)
})

test('a non-string env value is rejected, since it would match no flag value', () => {
  const env = { NEXT_PUBLIC_GROUNDING_LLM_FALLBACK: false }
  assert.throws(() => ROUTING_ROUTE.createRoute({ env }), {
    code: 'INVALID_CONFIG',
    message: /env\.NEXT_PUBLIC_GROUNDING/,
  })
})

test('a standalone server without the env option emits a warning', (t) => {
  const warnings = captureWarnings(t)
  setEnv(t, { __NEXT_PRIVATE_STANDALONE_CONFIG: '{}' })
  ROUTING_ROUTE.createRoute({ env: {} })
  assert.deepEqual(warnings, [])
  ROUTING_ROUTE.createRoute()
  assert.match(warnings.join(), /set at build time/)
})

function createKeyFile(t, text) {
  const directory = mkdtempSync(join(tmpdir(), 'chat-arbiter-key-'))
  t.after(() => rmSync(directory, { recursive: true }))
  writeFileSync(join(directory, 'secrets.json'), text)
  return join(directory, 'secrets.json')
}

for (const route of MODEL_ROUTES) {
  test(`${route.createRoute.name} reads the API key from keyFile unless the environment has a real one`, async (t) => {
    captureWarnings(t)
    const keyFile = createKeyFile(t, `\uFEFF{ "OTHER": 1, "GEMINI_API_KEY": "${STAND_IN_KEY}" }\r\n`)
    const isCalled = (GEMINI_API_KEY) => isModelCalled(t, route, { GEMINI_API_KEY }, { keyFile })
    assert.deepEqual(
      [await isCalled(''), await isCalled('your-key-here'), await isCalled('k'.repeat(39))],
      [true, true, false],
    )
  })
}

test('a missing keyFile is ignored, and a malformed one is reported without its content', async (t) => {
  const warnings = captureWarnings(t)
  const keyFile = createKeyFile(t, 'hunter2')
  assert.equal(await isModelCalled(t, GROUNDING_ROUTE, {}, { keyFile: `${keyFile}.absent` }), true)
  assert.equal(await isModelCalled(t, GROUNDING_ROUTE, {}, { keyFile }), true)
  assert.deepEqual(warnings, [`keyFile ${JSON.stringify(keyFile)} cannot be read: not a JSON object.`])
})
