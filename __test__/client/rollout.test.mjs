import assert from 'node:assert/strict'
import { beforeEach, mock, test } from 'node:test'
import { setImmediate as waitForNextTask } from 'node:timers/promises'
import { createRoutingRoute } from 'chat-arbiter/next'
import { createAppWithList, createPill, getFirstArguments, router, SimulatedApp } from './simulated-app.mjs'

const getLabels = (options) => options.map(({ label }) => label)

/** Mocks `fetch` so that the dispatcher's requests reach the real route handler. */
function serveRoute(t) {
  const route = createRoutingRoute({ router })
  return t.mock.method(globalThis, 'fetch', (path, init) => route(new Request(`http://app.test${path}`, init)))
}

beforeEach(() => {
  process.env.SELECTION_INTENT_ARBITRATION_V1 = 'false'
})

test('with the flag off, legacy gets the ctx untouched and the server is asked once', async (t) => {
  const fetch = serveRoute(t)
  const app = await createAppWithList({ send: undefined })
  const { state } = app
  const ctx = { ...app.createContext(), trimmedInput: 'second' }
  assert.deepEqual(await app.dispatcher.dispatchRouting(ctx), { handled: true, tierLabel: 'legacy' })
  await app.dispatcher.report(ctx)
  assert.equal(getFirstArguments(app.legacy).at(-1), ctx)
  assert.equal(app.state, state)
  assert.deepEqual(getFirstArguments(fetch), ['/api/chat/routing'])
})

test('the flag can be toggled in the middle of a conversation', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() })
  const fetch = serveRoute(t)
  const app = await createAppWithList({ send: undefined })
  process.env.SELECTION_INTENT_ARBITRATION_V1 = 'true'
  t.mock.timers.tick(60_000)
  assert.equal((await app.send('hmm')).tierLabel, 'legacy')
  await fetch.mock.calls[1].result
  await waitForNextTask()
  await app.send('second')
  assert.deepEqual(app.executed, ['open ws-Sprint Board'])

  process.env.SELECTION_INTENT_ARBITRATION_V1 = 'false'
  assert.equal((await app.send('not that')).tierLabel, 'legacy')
})

test('once the flag is known to be off, an outage changes nothing', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() })
  const fetch = serveRoute(t)
  const app = await createAppWithList({ send: undefined })
  fetch.mock.mockImplementation(() => Promise.reject(new TypeError('fetch failed')))
  t.mock.timers.tick(60_000)
  await app.send('hmm')
  await waitForNextTask()
  assert.equal((await app.send('second')).tierLabel, 'legacy')
})

test("until the server has input that the flag is on, a failure goes to the app's router", async (t) => {
  const fetch = t.mock.method(globalThis, 'fetch', async () => new Response('Bad Gateway', { status: 502 }))
  const app = new SimulatedApp({ send: undefined })
  for (const message of ['open recent', 'second']) assert.equal((await app.send(message)).tierLabel, 'legacy')
  assert.deepEqual([fetch.mock.callCount(), app.lastMessage.role], [1, 'user'])
})

for (const [mode, options] of [
  ['with the flag off', { send: undefined }],
  ['in shadow mode', { shadow: true }],
]) {
  test(`${mode}, every click reaches the app's handler unchanged`, async (t) => {
    serveRoute(t)
    const app = await createAppWithList(options)
    const run = mock.fn()
    const pill = { type: 'widget_option', id: 'a', label: 'A', data: { widgetId: 'w', segmentId: 's', itemId: 'a' } }
    const handle = app.dispatcher.pillHandler(run)
    await Promise.all([handle(pill), handle(pill)])
    assert.deepEqual(getFirstArguments(run), [pill, pill])
  })
}

for (const [description, options, types] of [
  ["the app's own pills", {}, ['workspace', 'workspace']],
  ['no pills', { pillOf: undefined }, []],
]) {
  test(`a source question leaves the app's router ${description}, never one that it cannot run`, async () => {
    const app = await createAppWithList(options)
    app.showLinks('Alpha', 'Beta')
    await app.send('second')
    assert.deepEqual(
      app.state.pendingOptions.map(({ type }) => type),
      types,
    )
  })
}

test('while `enabled` is false nothing is sent', async () => {
  const app = await createAppWithList({ enabled: () => false })
  assert.deepEqual([app.legacy.mock.callCount(), app.turns], [1, []])
})

test("a clarifier's pills become the app's pending options, in the order shown", async () => {
  const app = await createAppWithList(
    {},
    ['Budget', 'Tax 2025', 'Tax 2026'].map((name) => createPill(name)),
  )
  await app.send('tax')
  const { pendingOptions, lastClarification, lastOptionsShown, activeOptionSetId } = app.state
  for (const options of [
    app.lastMessage.options,
    pendingOptions,
    lastClarification.options,
    lastOptionsShown.options,
  ]) {
    assert.deepEqual(getLabels(options), ['Tax 2025', 'Tax 2026'])
  }
  assert.deepEqual([pendingOptions[1].index, pendingOptions[1].data.name], [2, 'Tax 2026'])
  assert.equal(activeOptionSetId, lastClarification.messageId)
})

for (const [message, pausedReason] of [
  ['second', undefined],
  ['open recent', 'interrupt'],
  ['create a workspace', 'interrupt'],
  ['cancel this', 'stop'],
]) {
  test(`after "${message}" the app has moved its list to the snapshot`, async () => {
    const app = await createAppWithList()
    await app.send(message)
    const { pendingOptions, activeOptionSetId, lastClarification, clarificationSnapshot } = app.state
    assert.deepEqual([pendingOptions, activeOptionSetId, lastClarification], [[], null, null])
    assert.deepEqual([clarificationSnapshot.pausedReason, clarificationSnapshot.options.length], [pausedReason, 3])
  })
}

test("the app's router can repair a routed selection, for as many turns as one of its own", async () => {
  const app = await createAppWithList()
  await app.send('second')
  assert.equal(app.state.repairMemory.lastChoiceId, 'ws-Sprint Board')
  for (const message of ['hmm', 'hmm']) await app.send(message)
  assert.equal(app.state.repairMemory, null)
})

test("the app's router can handle the answer to a clarifier", async () => {
  const app = await createAppWithList()
  await app.send('stop')
  assert.equal(app.state.lastClarification.exitCount, 1)
  await app.send('which notes are open?')
  assert.equal(app.state.lastClarification.nextAction, 'show_workspace_picker')
})

test("in shadow mode legacy acts, and the router's decision is reported beside it", async () => {
  const app = await createAppWithList({ shadow: true })
  const { state } = app
  const result = await app.dispatcher.dispatchRouting({ ...app.createContext(), trimmedInput: 'second' })
  await waitForNextTask()
  const turn = app.turns.at(-1)
  assert.deepEqual([turn.result.decision.option.label, turn.legacy], ['Sprint Board', result])
  assert.deepEqual([result.tierLabel, app.executed], ['legacy', []])
  assert.equal(app.state, state)
})

test('in shadow mode the user neither waits for the router nor sees its failure', async () => {
  let rejectRequest
  const send = mock.fn(() => new Promise((_, reject) => (rejectRequest = reject)))
  const app = new SimulatedApp({ shadow: true, send })
  assert.equal((await app.send('second')).tierLabel, 'legacy')
  rejectRequest(new Error('down'))
  await waitForNextTask()
  assert.deepEqual([app.errors[0].message, app.lastMessage.role], ['down', 'user'])
})
