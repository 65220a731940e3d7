import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import { setImmediate as waitForNextTask } from 'node:timers/promises'
import { createDispatcher } from 'chat-arbiter/client'
import { createAppWithList, createPills, router, SimulatedApp } from './simulated-app.mjs'

const createSendMock = () => mock.fn((request) => router.dispatchRouting(request))

for (const [description, respond, expectedError] of [
  ['is unreachable', () => Promise.reject(new TypeError('fetch failed')), /fetch failed/],
  ['times out', () => new Promise(() => {}), /timed out after 500 ms/],
  ['fails', () => new Response('<h1>Bad Gateway</h1>', { status: 502 }), /\/route responded with status 502/],
  ['rejects the request', () => Response.json({ error: 'not authorized' }, { status: 403 }), /403: not authorized/],
  ['sends a login page', () => new Response('<form>'), /did not return a routing result/],
]) {
  test(`when the server ${description}, nothing runs, the user is told, and a retry works`, async (t) => {
    const fetch = t.mock.method(globalThis, 'fetch', async (_, { body }) => {
      return new Response(await router.dispatchRoutingJson(body))
    })
    const app = await createAppWithList({ send: undefined, endpoint: '/route', timeoutMs: 500 })
    fetch.mock.mockImplementationOnce(async () => respond())
    assert.equal((await app.send('second')).handled, true)
    assert.deepEqual([app.executed, app.legacy.mock.callCount(), app.lastMessage.isError], [[], 0, true])
    assert.match(app.errors[0].message, expectedError)
    await app.send('second')
    assert.deepEqual(app.executed, ['open ws-Sprint Board'])
  })
}

for (const [description, showQuestion, expectedActions] of [
  ['confirm pill', (app) => app.click('Budget'), 'delete ws-Budget'],
  ['suggestion', (app) => app.showSuggestions('Dashboard'), 'navigate Dashboard'],
]) {
  test(`a ${description} survives for a retry`, async () => {
    const send = createSendMock()
    const app = await createAppWithList({ send }, createPills({ pendingDelete: true }))
    showQuestion(app)
    send.mock.mockImplementationOnce(() => Promise.reject(new Error('down')))
    await app.send('yes')
    assert.deepEqual(app.executed, [])
    await app.send('yes')
    assert.deepEqual(app.executed, [expectedActions])
  })

  test(`an ok after a no that failed does not confirm a ${description}`, async () => {
    const send = createSendMock()
    const app = await createAppWithList({ send }, createPills({ pendingDelete: true }))
    showQuestion(app)
    send.mock.mockImplementationOnce(() => Promise.reject(new Error('down')))
    await app.send('no')
    await app.send('ok')
    assert.deepEqual(app.executed, [])
  })
}

test('a rejection that is not caused by the list keeps the list for a retry', async () => {
  const app = await createAppWithList()
  await app.send('second', { getVisibleSnapshots: () => [{ widgetId: 7 }] })
  assert.match(app.errors[0].message, /widgetId/)
  await app.send('second')
  assert.deepEqual(app.executed, ['open ws-Sprint Board'])
})

test('state that a new release cannot read is rebuilt from the ctx', async () => {
  const send = createSendMock()
  const app = await createAppWithList({ send })
  await app.send('hmm')
  send.mock.mockImplementationOnce((request) => router.dispatchRouting({ ...request, state: { v: 0 } }))
  await app.send('second')
  assert.deepEqual([app.executed, app.errors], [['open ws-Sprint Board'], []])
})

test('a list that the router rejects fails one message, not all that follow', async () => {
  const app = await createAppWithList({}, [{ type: 'workspace', id: 7, label: 'Seven' }])
  await app.send('open recent')
  assert.match(app.errors[0].message, /events\[0\].*id/)
  await app.send('open recent')
  assert.deepEqual(app.executed, ['drawer uuid-recent'])
})

test('a failed request reaches onError with its duration', async () => {
  const onError = mock.fn()
  await new SimulatedApp({ send: () => Promise.reject(new Error('down')), onError }).send('second')
  const [error, { request, roundTripMs }] = onError.mock.calls[0].arguments
  assert.deepEqual([error.message, request.input, typeof roundTripMs], ['down', 'second', 'number'])
})

test('an observer that throws does not fail the turn', async () => {
  const app = new SimulatedApp({ onTurn: () => assert.fail('broken inspector') })
  await app.send('open recent')
  await waitForNextTask()
  assert.deepEqual([app.executed, app.errors[0].message], [['drawer uuid-recent'], 'broken inspector'])
})

test('an invalid option is rejected by name', () => {
  const legacy = async () => ({})
  for (const [options, message] of [
    [undefined, /expected an object/],
    [{}, /legacy: expected a function/],
    [{ legacy, shadow: 'false' }, /shadow: expected a boolean/],
    [{ legacy, timeoutMs: Infinity }, /timeoutMs: expected an integer/],
    [{ legacy, shadowMode: true }, /shadowMode: unknown/],
  ]) {
    assert.throws(() => createDispatcher(options), { code: 'INVALID_CONFIG', message })
  }
})

test('an invalid ctx field is rejected by name', async () => {
  for (const name of ['trimmedInput', 'messages', 'handleSelectOption']) {
    const message = new RegExp(`invalid ctx: ${name}: expected`)
    await assert.rejects(new SimulatedApp().send('hello', { [name]: undefined }), { code: 'INVALID_REQUEST', message })
  }
})
