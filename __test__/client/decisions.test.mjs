import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import { createRouter } from 'chat-arbiter'
import { groundingActionOf } from 'chat-arbiter/client'
import { createAppWithList, createPills, getFirstArguments, router, SimulatedApp } from './simulated-app.mjs'

test('a selection goes to handleSelectOption with its data, and the result has all that the app requires', async () => {
  const app = await createAppWithList()
  const handleSelectOption = mock.fn()
  const { tierLabel, ...result } = await app.send('the second one', { handleSelectOption })
  assert.deepEqual(handleSelectOption.mock.calls[0].arguments, [createPills()[1]])
  assert.equal(tierLabel, app.turns.at(-1).result.tierLabel)
  assert.deepEqual(result, {
    handled: true,
    handledByTier: 3,
    clarificationCleared: true,
    isNewQuestionOrCommandDetected: false,
    classifierCalled: false,
    classifierTimeout: false,
    classifierError: false,
    isFollowUp: false,
  })
})

test("a panel opens by id, and is announced with the router's wording", async () => {
  const send = createRouter({ model: false, wording: { opening: 'Here is {title}!' } }).dispatchRouting
  const app = new SimulatedApp({ send })
  await app.send('open links panel d')
  assert.deepEqual(app.executed, ['drawer uuid-d'])
  assert.equal(app.lastMessage.content, 'Here is Links Panel D!')
})

test('panel pills are a list that the next message selects from', async () => {
  const app = new SimulatedApp()
  await app.send('open links')
  await app.send('second')
  assert.deepEqual(app.lastEvents, [])
  assert.deepEqual(app.executed, ['drawer uuid-e'])
})

test('a widget item is returned to the call site with its ids', async () => {
  const app = new SimulatedApp({ pillOf: undefined, opensItemsById: true })
  app.showLinks('Alpha', 'Beta')
  const { groundingAction } = await app.send('second')
  const ids = { widgetId: 'w_links_d', segmentId: 'links', itemId: 'link-Beta' }
  assert.deepEqual(groundingAction, { type: 'execute_widget_item', ...ids, itemLabel: 'Beta', action: 'open' })
})

test('a referent is returned to the call site', async () => {
  const app = new SimulatedApp()
  const lastAction = { type: 'open_workspace', workspaceId: 'w', workspaceName: 'Budget', timestamp: Date.now() }
  app.setState({ sessionState: { lastAction } })
  const { groundingAction } = await app.send('open it')
  assert.equal(groundingAction.type, 'execute_referent')
  assert.match(groundingAction.syntheticMessage, /^open .*Budget/)
})

for (const [answer, expectedActions] of [
  ['the former', 'open link-Beta'],
  ['the latter', 'open ws-Sprint Board'],
]) {
  test(`the source question takes "${answer}", and its pills are not reported as a list`, async () => {
    const app = await createAppWithList()
    app.showLinks('Alpha', 'Beta')
    await app.send('second')
    assert.deepEqual(app.executed, [])
    await app.send(answer)
    assert.deepEqual(app.lastEvents, [])
    assert.deepEqual(app.executed, [expectedActions])
  })
}

test('a clicked widget pill runs the same action as a typed selection', async () => {
  const app = await createAppWithList({ pillOf: undefined, opensItemsById: true })
  app.showLinks('Alpha', 'Beta')
  await app.send('second')
  const [widgetPill, chatPill] = app.lastMessage.options
  assert.equal(groundingActionOf(chatPill), undefined)
  assert.deepEqual(groundingActionOf(widgetPill), (await app.send('the former')).groundingAction)
})

test('a pass reaches the doc tiers and never `legacy`', async () => {
  const retrieval = mock.fn(async () => ({ handled: true, handledByTier: 5, tierLabel: 'docs', isFollowUp: true }))
  const app = await createAppWithList({ retrieval })
  const result = await app.send('what is a workspace?')
  const [ctx, pass] = retrieval.mock.calls.at(-1).arguments
  assert.deepEqual([ctx.trimmedInput, pass.reason], ['what is a workspace?', 'question'])
  assert.deepEqual([result.handled, result.tierLabel, result.isFollowUp], [true, 'docs', true])
  assert.equal(app.legacy.mock.callCount(), 0)
})

test("a command on an item goes to the app's confirmation for that item", async () => {
  const app = await createAppWithList()
  const { handled, clarificationCleared } = await app.send('delete the second one')
  assert.deepEqual([handled, app.lastMessage.options[0].id, clarificationCleared], [true, 'ws-Sprint Board', true])
  assert.deepEqual(app.executed, [])
})

for (const [message, pills, refuseSelection] of [
  ['why is the second one so slow?', createPills(), true],
  ['share sprint board', createPills(), true],
  ['something about money', createPills(), false],
  ['something about money', createPills({ pendingNewName: 'Old' }), true],
]) {
  const list = pills[0].data.pendingNewName ? 'pills that rename' : 'pills that open'
  test(`after "${message}" on ${list}, the navigate model ${refuseSelection ? 'may not' : 'may'} select`, async () => {
    const result = await (await createAppWithList({}, pills)).send(message)
    assert.deepEqual([result.handled, result.refuseSelection], [false, refuseSelection])
  })
}

test('the navigate model may not select from a list that has been used', async () => {
  const app = await createAppWithList()
  app.click('Budget')
  assert.equal((await app.send('something about money')).refuseSelection, true)
})

test('only what the router reads leaves the browser', async () => {
  const app = new SimulatedApp()
  app.showLinks('Alpha')
  app.setState({
    sessionState: { actionHistory: ['private'], lastAction: { type: 'go_home', note: 'private' } },
    uiContext: { dashboard: { widgetStates: { w: { title: 'W', selection: 'private' } } }, draft: 'private' },
  })
  app.print('private')
  await app.send('hello')
  const sentFields = JSON.stringify(app.turns[0].request)
  assert.match(sentFields, /Alpha/)
  assert.doesNotMatch(sentFields, /private/)
})

test('`locale` and `explain` are sent with each request', async () => {
  const send = mock.fn((request) => router.dispatchRouting({ ...request, locale: 'en' }))
  const app = new SimulatedApp({ send, locale: 'es', explain: true })
  await app.send('hola')
  await app.send('hallo', { locale: 'de' })
  const sentFields = getFirstArguments(send).map(({ locale, explain }) => [locale, explain])
  assert.deepEqual(sentFields, [
    ['es', true],
    ['de', true],
  ])
})
