import assert from 'node:assert/strict'
import { it } from 'node:test'
import { ArbiterError, loadRouter } from 'chat-arbiter/wasm'
import { runTurns, getPillLabels, getExecutedLabel, createOptionsShownEvent } from '../support/requests.mjs'

const events = [createOptionsShownEvent('Garden', 'Taxes', 'Travel')]

it('routers keep their own settings', async () => {
  const [shortTtlRouter, defaultRouter] = await Promise.all([loadRouter({ listTtlMs: 1000 }), loadRouter()])
  const decideAfterDelay = async (router) =>
    (await runTurns({ router, events }, {}, { input: '2', nowMs: 5000 })).decision
  assert.equal(getExecutedLabel(await decideAfterDelay(shortTtlRouter)), undefined)
  assert.equal(getExecutedLabel(await decideAfterDelay(defaultRouter)), 'Taxes')
})

it('an invalid setting is rejected by name', async () => {
  await assert.rejects(loadRouter({ graceTurns: 0 }), { code: 'INVALID_CONFIG', message: /graceTurns/ })
  await assert.rejects(loadRouter({ onEvent: 1 }), { code: 'INVALID_CONFIG', message: /onEvent/ })
  await assert.rejects(loadRouter(null), ArbiterError)
})

it('a model config is rejected, and the error omits its API key', async () => {
  for (const config of [{ model: { apiKey: 'secret' } }, { picker: () => {} }]) {
    await assert.rejects(loadRouter(config), ({ message }) => /has no model/.test(message) && !/secret/.test(message))
  }
})

it('a turn that needs a model returns its clarifier', async () => {
  const router = await loadRouter()
  const { decision } = await runTurns({ router, events }, 'the money one')
  assert.deepEqual(getPillLabels(decision), ['Garden', 'Taxes', 'Travel'])
  assert.equal((await router.groundingLlm({ userInput: 'x', candidates: [] })).success, false)
})

it('a trap is an INTERNAL error, and the next call has a fresh instance with the same settings', async (t) => {
  const instanceSpy = t.mock.method(WebAssembly, 'Instance')
  const router = await loadRouter({ listTtlMs: 1000 })
  new Uint8Array(instanceSpy.mock.calls[0].result.exports.memory.buffer).fill(0xff)

  await assert.rejects(runTurns({ router, events }, '2'), { name: 'ArbiterError', code: 'INTERNAL' })
  assert.equal(getExecutedLabel((await runTurns({ router, events }, '2')).decision), 'Taxes')
  assert.equal(
    getExecutedLabel((await runTurns({ router, events }, {}, { input: '2', nowMs: 5000 })).decision),
    undefined,
  )
  assert.equal(instanceSpy.mock.callCount(), 2)
})

it('a rejected request keeps the instance, unless it grew the memory excessively', async (t) => {
  const instanceSpy = t.mock.method(WebAssembly, 'Instance')
  const router = await loadRouter()
  for (const [body, expectedInstanceCount] of [
    ['{', 1],
    [new Uint8Array(70 * 2 ** 20), 2],
  ]) {
    await assert.rejects(router.dispatchRoutingJson(body), ArbiterError)
    await router.dispatchRoutingJson('{}')
    assert.equal(instanceSpy.mock.callCount(), expectedInstanceCount)
  }
})
