import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createAppWithList, createPills, getFirstArguments, SimulatedApp } from './simulated-app.mjs'

async function createAppAtConfirmation() {
  const app = await createAppWithList({}, createPills({ pendingDelete: true }))
  await app.send('second')
  assert.equal(app.lastMessage.options[0].type, 'confirm_delete')
  return app
}

test('a yes runs a confirm pill that is only on the newest message', async () => {
  const app = await createAppAtConfirmation()
  await app.send('yes')
  assert.deepEqual(app.executed, ['delete ws-Sprint Board'])
})

test('the click that leads to a confirm pill is not a click on it', async () => {
  const app = await createAppWithList({}, createPills({ pendingDelete: true }))
  app.click('Budget')
  await app.send('yes')
  assert.deepEqual(app.executed, ['delete ws-Budget'])
})

test('the navigate model may not select from the list behind a confirm pill', async () => {
  const app = await createAppWithList({}, createPills({ pendingDelete: true }))
  app.click('Budget')
  assert.equal((await app.send('something about money')).refuseSelection, true)
})

for (const [description, trigger] of Object.entries({
  'a reload': (app) => app.reload(),
  'a no': (app) => app.send('no'),
  'a yes': (app) => app.send('yes'),
  'a click on it': (app) => app.click('🗑️ Confirm Delete'),
  'a message that the app printed by itself': (app) => app.print('Saved.'),
  'another answer': (app) => app.send('why is the sky blue?').then(() => app.answerQuestion()),
})) {
  test(`a yes does not run a confirm pill after ${description}`, async () => {
    const app = await createAppAtConfirmation()
    await trigger(app)
    const expectedActions = [...app.executed]
    await app.send('yes')
    assert.deepEqual(app.executed, expectedActions)
  })
}

test("a confirm pill that the router offers again stays out of the app's pending options", async () => {
  const app = await createAppAtConfirmation()
  await app.send('why is the sky blue?')
  app.answerQuestion()
  await app.send('confirm delete')
  assert.equal(app.lastMessage.options[0].type, 'confirm_delete')
  assert.deepEqual([app.executed, app.state.pendingOptions], [[], []])
  await app.send('yes')
  assert.deepEqual(app.executed, ['delete ws-Sprint Board'])
})

test('a pill that renames immediately needs its full label', async () => {
  const app = await createAppWithList({}, createPills({ pendingNewName: 'Done' }))
  await app.send('the sprint one')
  assert.deepEqual([app.turns.at(-1).result.decision.reason, app.executed], ['confirm_item', []])
  await app.send('sprint board')
  assert.deepEqual(app.executed, ['rename ws-Sprint Board'])
})

async function createAppWithSuggestions(...labels) {
  const app = new SimulatedApp()
  await app.send('wrkspces')
  app.showSuggestions(...labels)
  return app
}

test('a yes accepts a typo suggestion, once', async () => {
  const app = await createAppWithSuggestions('Workspaces')
  const [candidate] = app.state.lastSuggestion.candidates
  assert.deepEqual((await app.send('yes please')).suggestionAction, { type: 'affirm_single', candidate })
  await app.send('yes')
  assert.deepEqual(app.executed, ['navigate Workspaces'])
})

for (const labels of [['Workspaces'], ['Workspaces', 'Dashboard']]) {
  test(`a no rejects the suggestion of ${labels.join(' or ')}`, async () => {
    const app = await createAppWithSuggestions(...labels)
    assert.equal((await app.send('no')).suggestionAction.type, 'reject')
    assert.deepEqual([app.state.rejectedSuggestions, app.state.lastSuggestion, app.executed], [labels, null, []])
  })
}

test("a yes to several suggestions asks which, with the app's own buttons", async () => {
  const app = await createAppWithSuggestions('Workspaces', 'Dashboard')
  assert.equal((await app.send('yes')).suggestionAction.type, 'affirm_multiple')
  assert.deepEqual([app.lastMessage.options, app.lastMessage.suggestions.candidates.length], [undefined, 2])
  await app.send('the second')
  assert.deepEqual(app.executed, ['navigate Dashboard'])
})

test('the earlier list can be restored after a suggestion', async () => {
  const app = await createAppWithList()
  await app.send('first')
  await app.send('wrkspces')
  app.showSuggestions('Workspaces')
  await app.send('no')
  await app.send('the last one from earlier options')
  assert.deepEqual(app.executed, ['open ws-Budget', 'open ws-Roadmap'])
})

const BUDGET = { workspaceId: 'ws-Budget', workspaceName: 'Budget', openNotes: [{ id: 'n', title: 'Plan' }] }

for (const [reporter, overrides] of [
  ['the app', {}],
  ['report', { setNotesScopeFollowUpActive: undefined }],
]) {
  for (const [method, select] of Object.entries({
    typed: (app) => app.send('first'),
    clicked: (app) => app.click('Budget'),
  })) {
    test(`the notes of a ${method} workspace are listed once, by ${reporter}`, async () => {
      const app = new SimulatedApp()
      await app.send('which notes are open?', overrides)
      await app.send('yes', overrides)
      await select(app)
      app.setState({ uiContext: { mode: 'workspace', workspace: BUDGET } })
      const { handled } = await app.dispatcher.report({ ...app.createContext(), ...overrides })
      await app.dispatcher.report({ ...app.createContext(), ...overrides })
      assert.equal(handled, reporter === 'report')
      assert.equal(app.state.messages.filter(({ content }) => content.includes('Plan')).length, 1)
    })
  }
}

test('the notes follow-up ends when the workspace pills are closed', async () => {
  const app = new SimulatedApp()
  for (const message of ['which notes are open?', 'yes', 'none of these']) await app.send(message)
  assert.equal(app.state.notesScopeFollowUpActive, false)
})

test('the list is still pending after a declined notes question', async () => {
  const app = await createAppWithList()
  for (const message of ['which notes are open?', 'no']) await app.send(message)
  assert.deepEqual([app.state.lastClarification, app.state.pendingOptions.length], [null, 3])
  await app.send('second')
  assert.deepEqual(app.executed, ['open ws-Sprint Board'])
})

for (const [answer, expectedInputs] of [
  ['sure', ['yes']],
  ['no', []],
]) {
  test(`the app's own notes question handles "${answer}"`, async () => {
    const app = new SimulatedApp()
    app.print('Would you like to open a workspace?')
    app.setState({
      lastClarification: { type: 'notes_scope', nextAction: 'show_workspace_picker', timestamp: Date.now() },
    })
    assert.equal((await app.send(answer)).handled, true)
    const inputs = getFirstArguments(app.legacy).map((ctx) => ctx.trimmedInput)
    assert.deepEqual([inputs, app.state.lastClarification], [expectedInputs, null])
  })
}
