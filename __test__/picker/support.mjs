import assert from 'node:assert/strict'
import { createRouter } from '../../dist/index.js'
import { STAND_IN_KEY, startModelStandIn } from '../support/model-stand-in.mjs'

// A developer's API key, model or proxy must not affect a test or direct it to a real provider.
const PROVIDER_VARIABLE_PATTERN =
  /^(GOOGLE_|GEMINI_|(NEXT_PUBLIC_)?GROUNDING_|NODE_EXTRA_CA_CERTS$|(https?|no)_proxy$)/i
for (const name of Object.keys(process.env)) if (PROVIDER_VARIABLE_PATTERN.test(name)) delete process.env[name]

export const SMALL_MODEL = 'gemini-3.5-flash-lite'
export const LARGE_MODEL = 'gemini-3.8-flash'
export const CANDIDATES = [
  { id: 'ws-hiring', label: 'Hiring Plan' },
  { id: 'ws-budget', label: 'Q3 Budget' },
  { id: 'ws-trips', label: 'Trips' },
]
export const BUDGET_RESPONSE = { picks: 'Q3 Budget' }
export const BUDGET_ANSWER = { decision: 'select', choiceId: 'ws-budget', confidence: 0.9 }
/** A raw response handler that leaves the request pending. */
export const neverRespond = () => {}

/** Starts a stand-in that closes when the test ends. `respond` is a response, or a function from a call to one. */
export async function startScopedStandIn(t, respond, options) {
  const standIn = await startModelStandIn(typeof respond === 'function' ? respond : () => respond, options)
  t.after(() => standIn.close())
  return standIn
}

/** Creates a router that calls a stand-in. The long timeout keeps machine load from failing unrelated tests. */
export async function setUpRouter(t, respond, modelSettings, options) {
  const standIn = await startScopedStandIn(t, respond, options)
  const router = createRouter({
    model: { baseUrl: standIn.url, apiKey: STAND_IN_KEY, timeoutMs: 20_000, ...modelSettings },
  })
  return { standIn, router, getCalledModels: () => standIn.calls.map((call) => call.model) }
}

export function requestPick(router, userInput = 'the money one', candidates = CANDIDATES) {
  return router.groundingLlm({ userInput, candidates })
}

/** Runs a full turn with the candidates as the chat's options. */
export function runTurn(router, input = 'the money one') {
  return router.dispatchRouting({ input, events: [{ type: 'options_shown', options: CANDIDATES }] })
}

/** Asserts that a turn executes nothing and offers every candidate. Returns the turn's trace. */
export async function assertClarifies(router, input) {
  const { decision, trace } = await runTurn(router, input)
  assert.equal(decision.type, 'clarify')
  assert.deepEqual(
    decision.options.map(({ id }) => id),
    CANDIDATES.map(({ id }) => id),
  )
  return trace
}

/** Sets environment variables until the test ends. */
export function setEnv(t, variables) {
  Object.assign(process.env, variables)
  t.after(() => Object.keys(variables).forEach((name) => delete process.env[name]))
}

/** Returns an array that collects the warnings emitted during the test, and suppresses their output. */
export function captureWarnings(t) {
  const warnings = []
  t.mock.method(process, 'emitWarning', (message) => warnings.push(message))
  return warnings
}
