// The navigate API resolves a name by substring in the current entry, so an item that the router has identified must
// reach the app by id or not at all.
import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import { createAppWithList, createPill, createPills, SimulatedApp } from './simulated-app.mjs'

const formatUnsupported = (label) => `I can't do that with “${label}” from the chat, so nothing was done.`

/** The active widget lists two workspaces of another entry, and the current entry has similar names. */
function createAppWithSimilarNames(options) {
  const app = new SimulatedApp(options)
  app.database.insert('Garden Ideas')
  app.database.insert('Workspace 2', { id: 'home-2' })
  app.showLinkedRows(
    app.database.insert('Garden', { entryId: 'other' }),
    app.database.insert('Workspace 2', { id: 'other-2', entryId: 'other' }),
  )
  return app
}

test('the simulated navigate API resolves a label to the wrong workspace', async () => {
  const app = createAppWithSimilarNames({ enabled: () => false, legacy: async () => ({ handled: false }) })
  for (const input of ['open Garden', 'rename Garden to Yard', 'delete Workspace 2']) await app.send(input)
  await app.click('🗑️ Confirm Delete')
  assert.deepEqual(app.executed, ['open ws-Garden Ideas', 'rename ws-Garden Ideas', 'delete home-2'])
})

for (const input of [
  'rename the first one to Yard',
  'rename Garden to Yard',
  'I want to rename Garden to Yard',
  'rename the first one in links panel d to Yard',
  'please rename the first one to "Yard"',
]) {
  test(`${input}: renames the widget's item by id`, async () => {
    const app = createAppWithSimilarNames()
    await app.send(input)
    assert.deepEqual([app.executed, app.database.getName('ws-Garden')], [['rename ws-Garden'], 'Yard'])
    assert.deepEqual(app.navigateMessages, [])
  })
}

test("deletes the widget's item by id, after a confirmation", async () => {
  const app = createAppWithSimilarNames()
  await app.send('delete the second one')
  assert.deepEqual(app.executed, [])
  await app.send('yes')
  assert.deepEqual(app.executed, ['delete other-2'])
})

for (const [condition, pillOf] of Object.entries({
  'is not set': undefined,
  'finds nothing': () => undefined,
  rejects: () => Promise.reject(new Error('down')),
})) {
  for (const input of ['rename the first one to Yard', 'rename Garden to Yard', 'delete the first one', 'first']) {
    test(`when pillOf ${condition}, "${input}" executes nothing and the user is told`, async () => {
      const app = createAppWithSimilarNames({ pillOf })
      await app.send(input)
      assert.deepEqual(
        [app.executed, app.navigateMessages, app.lastMessage.content],
        [[], [], formatUnsupported('Garden')],
      )
    })
  }
}

test('a pill that can only open the item is not used to rename it', async () => {
  const pillOf = ({ itemId }) => ({ type: 'entry', data: { id: 'other', dashboardWorkspaceId: itemId } })
  const app = createAppWithSimilarNames({ pillOf })
  await app.send('rename the first one to Yard')
  assert.deepEqual([app.executed, app.lastMessage.content], [[], formatUnsupported('Garden')])
})

test('a rename without a new name asks for it, and can be repeated with one', async () => {
  const app = createAppWithSimilarNames()
  await app.send('rename the first one')
  assert.deepEqual([app.executed, app.navigateMessages], [[], []])
  assert.match(app.lastMessage.content, /new name/)
  await app.send('rename the first one to Yard')
  assert.deepEqual(app.executed, ['rename ws-Garden'])
})

for (const [input, expected] of [
  ['open it', 'open ws-Garden'],
  ['rename it to Lawn', 'rename ws-Garden'],
]) {
  test(`"${input}" acts by id on the workspace that was just renamed`, async () => {
    const app = createAppWithSimilarNames()
    app.database.insert('Yard Work')
    await app.send('rename the first one to Yard')
    await app.send(input)
    assert.deepEqual([app.executed, app.navigateMessages], [['rename ws-Garden', expected], []])
  })
}

for (const [description, pill] of Object.entries({
  'a label with a suffix': { ...createPill('Dashboard'), label: 'Dashboard (Default)' },
  'a label that contains "to"': createPill('Notes to Self'),
  "a name that is a substring of another workspace's": createPill('Road', { entryId: 'other' }),
})) {
  test(`a chat pill with ${description} is renamed by id, without pillOf`, async () => {
    const app = await createAppWithList({ pillOf: undefined }, [pill, ...createPills()])
    await app.send('rename the first one to Yard')
    assert.deepEqual([app.executed, app.database.getName(pill.id)], [[`rename ${pill.id}`], 'Yard'])
  })
}

test('renaming a pill from a delete list does not also ask to delete it', async () => {
  const app = await createAppWithList({}, createPills({ pendingDelete: true }))
  const handleSelectOption = mock.fn()
  await app.send('rename the first one to Yard', { handleSelectOption })
  assert.deepEqual(
    handleSelectOption.mock.calls[0].arguments[0].data,
    createPill('Budget', { pendingNewName: 'Yard' }).data,
  )
})

test("a note's pill is not deleted as the workspace of the same name", async () => {
  const app = await createAppWithList({}, [
    { type: 'note', id: 'n1', label: 'Budget', data: { id: 'n1' } },
    ...createPills(),
  ])
  await app.send('delete the first one')
  assert.deepEqual([app.lastMessage.content, app.lastMessage.options], [formatUnsupported('Budget'), undefined])
})

test('another verb reaches the navigate API only as the user typed it', async () => {
  const app = createAppWithSimilarNames()
  await app.send('share the first one')
  assert.equal(app.lastMessage.content, formatUnsupported('Garden'))
  await app.send('share garden')
  assert.deepEqual(app.navigateMessages, ['share garden'])
})

test('retrieval can execute another verb by the id of its target', async () => {
  const retrieval = mock.fn(async () => ({ handled: true }))
  const app = createAppWithSimilarNames({ retrieval })
  await app.send('share the first one')
  assert.deepEqual([retrieval.mock.calls[0].arguments[1].target.id, app.lastMessage.role], ['ws-Garden', 'user'])
})

for (const input of [
  'change Garden to read-only',
  'update Garden to Yard',
  'rename the first one to Yard and open it',
]) {
  test(`"${input}" renames nothing, and does not reach the navigate API`, async () => {
    const app = createAppWithSimilarNames()
    await app.send(input)
    assert.deepEqual([app.executed, app.navigateMessages, app.lastMessage.role], [[], [], 'assistant'])
  })
}
