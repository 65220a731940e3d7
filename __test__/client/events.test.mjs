import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import { createAppWithList, createPill, createPills, omitData, SimulatedApp } from './simulated-app.mjs'

const EXIT_PILL = { type: 'exit', id: 'exit_none', label: 'None of these', data: { exitType: 'none' } }

const summarize = (events) =>
  events.map(({ type, standing, optionId }) => [type, standing ?? optionId].join(' ').trim())

test('a list from the navigate API is reported once', async () => {
  const app = await createAppWithList()
  await app.send('hmm')
  assert.deepEqual(summarize(app.lastEvents), ['options_shown'])
  assert.deepEqual([app.lastEvents[0].prompt, app.lastEvents[0].modal], ['Which one?', undefined])
  await app.send('last')
  assert.deepEqual(app.lastEvents, [])
  assert.deepEqual(app.executed, ['open ws-Roadmap'])
})

test('a list stays active through an answered question', async () => {
  const app = await createAppWithList()
  await app.send('why is the sky blue?')
  app.answerQuestion()
  await app.send('second')
  assert.deepEqual(app.executed, ['open ws-Sprint Board'])
})

test('a click is reported with the next message, so that it can be repaired', async () => {
  const app = await createAppWithList({}, createPills().slice(0, 2))
  await app.send('hmm')
  app.click('Budget')
  await app.send('the other one')
  assert.deepEqual(summarize(app.lastEvents), ['option_clicked ws-Budget', 'assistant_message'])
  assert.deepEqual(app.executed, ['open ws-Budget', 'open ws-Sprint Board'])
})

test('a click immediately after the list was shown can be repaired too', async () => {
  const app = await createAppWithList({}, createPills().slice(0, 2))
  app.click('Budget')
  await app.send('the other one')
  assert.deepEqual(app.executed, ['open ws-Budget', 'open ws-Sprint Board'])
})

test('a click on a panel pill, which leaves no last action, can be repaired', async () => {
  const app = new SimulatedApp()
  await app.send('open links')
  app.click('Links Panel D')
  await app.send('not that')
  assert.deepEqual(summarize(app.lastEvents), ['option_clicked uuid-d', 'assistant_message'])
  assert.deepEqual(
    app.lastMessage.options.map(({ label }) => label),
    ['Links Panel E'],
  )
})

test('a typed selection goes through the pill handler without counting as a click', async () => {
  const app = await createAppWithList()
  await app.send('first')
  await app.send('hmm')
  assert.deepEqual(summarize(app.lastEvents), ['assistant_message'])
})

test('a click is reported before the list that it led to', async () => {
  const app = await createAppWithList({}, createPills({ pendingDelete: true }))
  await app.send('hmm')
  app.click('Budget')
  await app.send('hmm')
  assert.deepEqual(summarize(app.lastEvents), ['option_clicked ws-Budget', 'options_shown'])
})

for (const data of [{ pendingDelete: true }, { pendingNewName: 'Done' }]) {
  test(`pills with ${Object.keys(data)} are modal, so the active widget does not compete with them`, async () => {
    const app = await createAppWithList({}, createPills(data))
    const handleSelectOption = mock.fn()
    app.showLinks('Alpha', 'Beta')
    await app.send('second', { handleSelectOption })
    assert.deepEqual(handleSelectOption.mock.calls[0].arguments[0].data, createPills(data)[1].data)
  })
}

test('a list that the app stores without printing it is reported too', async () => {
  const app = new SimulatedApp()
  await app.send('hmm')
  app.setState({ pendingOptions: createPills() })
  await app.send('second')
  assert.deepEqual(app.executed, ['open ws-Sprint Board'])
})

for (const when of ['before', 'after']) {
  test(`a click can be reported explicitly, with the ctx from ${when} it`, async () => {
    const app = new SimulatedApp()
    await app.send('open links')
    const before = app.createContext()
    const { id } = app.findPill('Links Panel D')
    app.setState({ lastClarification: null })
    app.print('Opening…')
    await app.dispatcher.report(when === 'before' ? before : app.createContext(), {
      type: 'option_clicked',
      optionId: id,
    })
    const reportedEvents = app.lastEvents
    await app.send('the other one')
    assert.equal(reportedEvents.length, when === 'before' ? 1 : 2)
    assert.deepEqual(summarize([...reportedEvents, ...app.lastEvents]), [`option_clicked ${id}`, 'assistant_message'])
    assert.deepEqual(app.executed, ['drawer uuid-e'])
  })
}

test("a report with a ctx from before the dispatcher's updates changes nothing", async () => {
  const app = await createAppWithList()
  app.showLinks('Alpha', 'Beta')
  const pendingResult = app.send('second')
  const midTurn = app.createContext()
  await pendingResult
  await app.dispatcher.report(midTurn)
  await app.send('the former')
  assert.deepEqual(app.executed, ['open link-Beta'])
})

test('a navigation suspends the list', async () => {
  const app = await createAppWithList()
  await app.send('take me somewhere nice')
  app.navigate()
  await app.send('hmm')
  assert.deepEqual(summarize(app.lastEvents), ['options_cleared', 'assistant_message'])
})

test('the same list shown again is active again', async () => {
  const app = await createAppWithList()
  await app.send('first')
  await app.send('list workspaces')
  app.showList(createPills())
  await app.send('second')
  assert.deepEqual(app.executed, ['open ws-Budget', 'open ws-Sprint Board'])
})

test('exit pills are not items', async () => {
  const app = await createAppWithList({}, [...createPills(), EXIT_PILL])
  await app.send('the last one')
  assert.deepEqual(app.executed, ['open ws-Roadmap'])
})

for (const when of ['before', 'after']) {
  test(`a click on an exit pill stops the list, ${when} the router has seen it`, async () => {
    const app = await createAppWithList({}, [createPill('Budget'), EXIT_PILL])
    if (when === 'after') await app.send('hmm').then(() => app.print('Pardon?'))
    app.click('None of these')
    await app.send('first')
    assert.deepEqual(
      [summarize(app.lastEvents).findLast((event) => event !== 'assistant_message'), app.executed],
      ['options_shown stopped', []],
    )
  })
}

test('a stored message may have null for its options', async () => {
  const app = await createAppWithList()
  app.print('Anything else?', { options: null })
  app.reload()
  await app.send('the second one from earlier options')
  assert.deepEqual(app.executed, ['open ws-Sprint Board'])
})

const storedAtMs = Date.now() - 600_000
const storedList = { options: omitData(createPills()), timestamp: storedAtMs }
const createSnapshotState = (fields) => ({ clarificationSnapshot: { ...storedList, turnsSinceSet: 1, ...fields } })

for (const [source, state, standing, turnsAgo] of [
  ['lastClarification', { lastClarification: { type: 'option_selection', ...storedList } }, 'active', 0],
  ['a snapshot', createSnapshotState(), 'demoted', 1],
  ['an interrupted snapshot', createSnapshotState({ paused: true, pausedReason: 'interrupt' }), 'suspended', 1],
  ['a stopped snapshot', createSnapshotState({ paused: true, pausedReason: 'stop' }), 'stopped', 1],
  ['lastOptionsShown', { lastOptionsShown: { ...storedList, turnsSinceShown: 1 } }, 'demoted', 1],
  ['scopeCueRecoveryMemory', { scopeCueRecoveryMemory: storedList }, 'demoted', 0],
]) {
  test(`a list that is only in ${source} is reported as ${standing}, with its age`, async () => {
    const app = new SimulatedApp()
    app.setState(state)
    await app.send('the second one from earlier options')
    const [event] = app.lastEvents
    assert.deepEqual([event.standing, event.atMs, event.turnsAgo], [standing, storedAtMs, turnsAgo])
    assert.deepEqual(app.executed, ['open ws-Sprint Board'])
  })
}

test('a list from hours ago has expired', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() })
  const app = await createAppWithList()
  t.mock.timers.tick(7_200_000)
  await app.send('second')
  assert.deepEqual(app.executed, [])
})

test('a position is not resolved against the widget while the app shows its own widget pills', async () => {
  const app = new SimulatedApp()
  app.showLinks('Alpha', 'Beta', 'Gamma')
  const options = ['Beta', 'Gamma'].map((label) => ({ id: `link-${label}`, label }))
  app.setState({ widgetSelectionContext: { widgetId: 'w_links_d', options, timestamp: Date.now() } })
  await app.send('first')
  assert.deepEqual(app.executed, [])
  await app.send('the latter')
  assert.deepEqual(app.executed, ['open link-Beta'])
})

test('after a reload the last list can be restored', async () => {
  const app = await createAppWithList()
  app.click('Budget')
  app.reload()
  await app.send('back to options')
  await app.send('second')
  assert.deepEqual(app.executed, ['open ws-Budget', 'open ws-Sprint Board'])
})

test('loading older messages does not start a new conversation', async () => {
  const app = await createAppWithList()
  app.showLinks('Alpha', 'Beta')
  await app.send('second')
  const older = { id: 'old', role: 'assistant', content: 'Old', timestamp: new Date(1), options: [createPill('Old')] }
  app.setState({ messages: [older, ...app.state.messages] })
  await app.send('the former')
  assert.deepEqual(app.executed, ['open link-Beta'])
})

test('conversations that share a dispatcher share no state', async () => {
  const first = await createAppWithList()
  first.showLinks('Alpha', 'Beta')
  await first.send('second')
  const second = Object.assign(new SimulatedApp(), { dispatcher: first.dispatcher })
  await second.send('Budget')
  await first.send('the former')
  assert.deepEqual([first.executed, second.executed], [['open link-Beta'], []])
})

test('a reset clears the list in the router and in the app', async () => {
  const app = await createAppWithList()
  await app.dispatcher.report(app.createContext(), { type: 'reset' })
  await app.send('Budget')
  assert.deepEqual([app.executed, app.state.pendingOptions], [[], []])
})
