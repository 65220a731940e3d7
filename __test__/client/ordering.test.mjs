// Messages and clicks that arrive while a request is in progress.
import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import { createAppWithList, createPills, router, SimulatedApp } from './simulated-app.mjs'

/** Returns an app that shows a list, and whose next response is delayed until `release` is called. */
async function createSlowApp(pills) {
  const send = mock.fn((request) => router.dispatchRouting(request))
  const app = await createAppWithList({ send }, pills)
  let release
  const released = new Promise((resolve) => (release = resolve))
  send.mock.mockImplementationOnce((request) => released.then(() => router.dispatchRouting(request)))
  return { app, release, overrides: { current: () => app.createContext() } }
}

test('two concurrent messages are both routed, in order', async () => {
  const { app, release } = await createSlowApp()
  const turns = [app.send('open links'), app.send('the second one')]
  release()
  await Promise.all(turns)
  // The second message preceded the list, so its selection is only offered.
  assert.deepEqual(app.executed, [])
  await app.send('yes')
  assert.deepEqual(app.executed, ['drawer uuid-e'])
})

test("a queued message sees the call site's response to the previous one", async () => {
  const { app, release, overrides } = await createSlowApp()
  const listResult = app.send('list workspaces', overrides).then(() => app.showList(createPills().toReversed()))
  const selectionResult = app.send('first', overrides)
  release()
  await Promise.all([listResult, selectionResult])
  assert.deepEqual(app.executed, [])
  await app.send('yes')
  assert.deepEqual(app.executed, ['open ws-Roadmap'])
})

test('a turn that throws does not block the next', async () => {
  const { app, release } = await createSlowApp()
  const failingResult = app.send('first', { handleSelectOption: () => assert.fail('broken') })
  const next = app.send('open recent')
  release()
  await assert.rejects(failingResult, /broken/)
  await next
  assert.deepEqual(app.executed, ['drawer uuid-recent'])
})

for (const [description, interrupt, expectedActions] of [
  ['a click on a pill', (app) => app.click('Roadmap'), ['open ws-Roadmap']],
  ['a double click on a tile', (app) => app.doubleClickTile('uuid-d'), []],
  ['abandonTurn', (app) => app.dispatcher.abandonTurn(), []],
  ['a reported event', (app) => app.dispatcher.report(app.createContext(), { type: 'options_cleared' }), []],
]) {
  test(`${description} takes effect, and the user is told that the message in progress was skipped`, async () => {
    const { app, release, overrides } = await createSlowApp()
    const lateResult = app.send('first', overrides)
    await interrupt(app)
    release()
    assert.equal((await lateResult).handled, true)
    assert.deepEqual(app.executed, expectedActions)
    assert.equal(app.lastMessage.content, "I haven't acted on “first”.")
    assert.equal(app.turns.find(({ request }) => request.input === 'first').late, true)
  })
}

test('a click also cancels the queued messages, and reaches the router once', async () => {
  const { app, release } = await createSlowApp(createPills().slice(0, 2))
  const turns = [app.send('second'), app.send('last')]
  app.click('Budget')
  release()
  await Promise.all(turns)
  await app.send('the other one')
  assert.deepEqual(app.executed, ['open ws-Budget', 'open ws-Sprint Board'])
})

test('a report with no event does not cancel the message in progress', async () => {
  const { app, release } = await createSlowApp()
  const pendingResult = app.send('first')
  await app.dispatcher.report(app.createContext())
  release()
  await pendingResult
  assert.deepEqual(app.executed, ['open ws-Budget'])
})

test("the app's pill handler may wait for a report", async () => {
  const app = await createAppWithList()
  const { handled } = await app.send('first', { handleSelectOption: () => app.dispatcher.report(app.createContext()) })
  assert.equal(handled, true)
})

test('a double click on a pill runs it once, and a later click runs it again', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() })
  const app = await createAppWithList()
  app.click('Budget')
  t.mock.timers.tick(200)
  app.click('Budget')
  assert.deepEqual(app.executed, ['open ws-Budget'])
  t.mock.timers.tick(2000)
  app.click('Budget')
  assert.equal(app.executed.length, 2)
})

test('a click on the confirm pill that a click led to is not a double click', async () => {
  const app = new SimulatedApp()
  await app.send('delete a workspace')
  app.showList(createPills({ pendingDelete: true }))
  app.click('Budget')
  app.click('🗑️ Confirm Delete')
  assert.deepEqual(app.executed, ['delete ws-Budget'])
})
