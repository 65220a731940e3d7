// Typical turns on the app's usual dashboard: Recent, Links Panel D and Links Panel E, with no widget active.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createPills, SimulatedApp } from './simulated-app.mjs'

const exitPills = [
  { type: 'exit', id: 'exit_none', label: 'None of these' },
  { type: 'exit', id: 'exit_start_over', label: 'Start over' },
]
const getLabels = (message) => message.options?.map(({ label }) => label)
const createDashboard = () => new SimulatedApp({ exitPills }).showTiles()

async function createDashboardWithList(pills = createPills()) {
  const app = createDashboard()
  await app.send('list workspaces')
  app.showList(pills)
  return app
}

for (const [message, expectedActions] of [
  ['second', ['open ws-Sprint Board']],
  ['sprint board', ['open ws-Sprint Board']],
  ['the former', []],
]) {
  test(`unfocused tiles do not compete with a list in the chat: "${message}"`, async () => {
    const app = await createDashboardWithList()
    await app.send(message)
    assert.deepEqual(app.executed, expectedActions)
  })
}

test('an open drawer does not compete with pills that rename', async () => {
  const app = await createDashboardWithList(createPills({ pendingNewName: 'Done' }))
  app.doubleClickTile('uuid-d')
  await app.send('second')
  assert.deepEqual(app.executed, ['rename ws-Sprint Board'])
})

test("Recent's tile and its drawer are one list", async () => {
  const app = createDashboard()
  for (const message of ['open recent', 'first']) await app.send(message)
  assert.deepEqual(app.executed, ['drawer uuid-recent', 'open ws-Seeds'])
})

test('a drawer that the user opened outranks the one that the chat opened', async () => {
  const app = createDashboard()
  await app.send('open links panel e')
  app.doubleClickTile('uuid-d')
  await app.send('second')
  assert.equal(app.executed.at(-1), 'open ws-Sprint Board')
})

test("a list that was clicked does not capture the app's command", async () => {
  const app = await createDashboardWithList([
    ...createPills(),
    { type: 'workspace', id: 'dash', label: 'Dashboard', data: {} },
  ])
  await app.click('Budget')
  assert.deepEqual([(await app.send('go to dashboard')).handled, app.executed], [false, ['open ws-Budget']])
})

test('inside a workspace, a panel is not announced as opening', async () => {
  const app = await createDashboardWithList()
  for (const message of ['first', 'open recent']) await app.send(message)
  assert.equal(app.turns.at(-1).result.decision.reason, 'not_here')
})

for (const message of ['what were those?', 'options']) {
  test(`"${message}" shows the clarifier's pills again`, async () => {
    const app = createDashboard()
    for (const input of ['links panel', message]) await app.send(input)
    assert.deepEqual(getLabels(app.lastMessage).slice(0, 2), ['Links Panel D', 'Links Panel E'])
  })
}

test('"back" after a stop restores the pills, with their data', async () => {
  const app = await createDashboardWithList()
  for (const message of ['cancel this', 'back']) await app.send(message)
  assert.deepEqual(app.lastMessage.options, createPills())
})

test("a repeated question has the app's exit pills, which are not among its pending options", async () => {
  const app = await createDashboardWithList()
  await app.send('the ninth')
  assert.equal(getLabels(app.lastMessage).length, 3)
  await app.send('the ninth')
  assert.deepEqual(
    [getLabels(app.lastMessage).slice(3), app.state.pendingOptions.length],
    [['None of these', 'Start over'], 3],
  )
  await app.click('Start over')
  assert.equal(app.lastMessage.content, 'Left by start_over.')
  await app.send('budget')
  assert.deepEqual(
    [app.lastEvents, app.executed],
    [[{ type: 'reset' }, { type: 'assistant_message', text: 'Left by start_over.' }], []],
  )
})

test("a typo of a panel's name is offered", async () => {
  const app = createDashboard()
  for (const message of ['recnet', 'yes']) await app.send(message)
  assert.deepEqual(app.executed, ['drawer uuid-recent'])
})
