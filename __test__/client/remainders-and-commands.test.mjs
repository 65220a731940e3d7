// Remainders, selections and declared commands: none is dropped silently.
import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import { createRouter } from 'chat-arbiter'
import { createAppWithList, createPills, getFirstArguments, SimulatedApp } from './simulated-app.mjs'

const INPUT_WITH_REMAINDER = 'The second one. And book a taxi'

test("a selection runs, and then its remainder is the app's next message", async () => {
  const app = await createAppWithList()
  let remainderResult
  const sendMessage = (text) => (remainderResult = app.send(text, { current: () => app.createContext() }))
  assert.equal((await app.send(INPUT_WITH_REMAINDER, { sendMessage })).handled, true)
  assert.match((await remainderResult).navigateMessage, /book a taxi$/)
  assert.deepEqual([app.executed, app.turns.at(-1).request.uiContext.mode], [['open ws-Sprint Board'], 'workspace'])
})

test('without sendMessage, the remainder goes to the navigate API', async () => {
  const app = await createAppWithList()
  const { handled, navigateMessage, refuseSelection } = await app.send(INPUT_WITH_REMAINDER)
  assert.deepEqual([app.executed, handled, refuseSelection], [['open ws-Sprint Board'], false, true])
  assert.match(navigateMessage, /^(and )?book a taxi$/i)
})

test('when the call site executes the selection, the user is told of the remainder', async () => {
  const app = new SimulatedApp({ pillOf: undefined, opensItemsById: true })
  app.showLinks('Alpha', 'Beta')
  await app.send(INPUT_WITH_REMAINDER)
  assert.deepEqual(app.executed, ['open link-Beta'])
  assert.match(app.state.messages.at(-2).content, /^I haven't acted on “.*book a taxi”/)
})

test('a yes that was typed before the confirm pill appeared is not consent', async () => {
  const app = await createAppWithList({}, createPills({ pendingDelete: true }))
  const overrides = { current: () => app.createContext() }
  await Promise.all([app.send('second', overrides), app.send('yes', overrides)])
  assert.deepEqual(app.executed, [])
  await app.send('yes')
  assert.deepEqual(app.executed, ['delete ws-Sprint Board'])
})

test('the options selected from a multiple list go to handleSelectOptions, or else to handleSelectOption one at a time', async () => {
  const [app, other] = [new SimulatedApp(), new SimulatedApp()]
  for (const each of [app, other]) {
    await each.send('list workspaces')
    each.print('Which ones?', { options: createPills(), multiple: true })
  }
  const handleSelectOptions = mock.fn()
  await app.send('1 and 3', { handleSelectOptions })
  assert.deepEqual([getFirstArguments(handleSelectOptions), app.executed], [[createPills().toSpliced(1, 1)], []])
  await other.send('1 and 3')
  assert.deepEqual(other.executed, ['open ws-Budget', 'open ws-Roadmap'])
})

const commands = { archive: { many: true }, delete: { destructive: true } }
const { dispatchRouting } = createRouter({ model: false, commands })
const summarize = (fn) =>
  getFirstArguments(fn).map(({ name, targets }) => `${name} ${targets.map(({ label }) => label)}`)

test('a declared command goes to handleCommand', async () => {
  const handleCommand = mock.fn()
  const app = await createAppWithList({ send: dispatchRouting })
  assert.equal((await app.send('archive the first two', { handleCommand })).handled, true)
  assert.deepEqual([summarize(handleCommand), app.executed], [['archive Budget,Sprint Board'], []])
})

test('without handleCommand, both the user and the developer are told', async () => {
  const app = await createAppWithList({ send: dispatchRouting })
  await app.send('archive the first one')
  assert.equal(app.lastMessage.content, "I haven't acted on “archive Budget”.")
  assert.match(app.errors[0].message, /"archive".*handleCommand/)
})

async function createAppAtConfirmation() {
  const [handleCommand, send] = [mock.fn(), mock.fn(dispatchRouting)]
  const app = await createAppWithList({ send })
  await app.send('delete the second one', { handleCommand })
  const [yes] = app.lastMessage.options
  assert.deepEqual([yes.type, app.state.pendingOptions], ['answer', []])
  return { app, handleCommand, send, yes: yes.label }
}

test('a click on an answer pill goes to the router, and its command runs once', async () => {
  const { app, handleCommand, yes } = await createAppAtConfirmation()
  await Promise.all([app.click(yes), app.click(yes)])
  assert.deepEqual([summarize(handleCommand), app.executed], [['delete Sprint Board'], []])
})

test('a failed click on an answer pill is reported to the user, and is not resent with the next message', async () => {
  const { app, handleCommand, send, yes } = await createAppAtConfirmation()
  send.mock.mockImplementationOnce(() => Promise.reject(new Error('down')))
  await app.click(yes)
  assert.equal(app.lastMessage.isError, true)
  await app.send('ok', { handleCommand })
  assert.deepEqual(summarize(handleCommand), [])
})

test('a click on an answer pill whose question has ended gets a reply that says so', async () => {
  const { app, handleCommand, yes } = await createAppAtConfirmation()
  await app.send('open recent', { handleCommand })
  await app.click(yes)
  const { reason, message } = app.turns.at(-1).result.decision
  assert.deepEqual([summarize(handleCommand), reason, app.lastMessage.content], [[], 'answered', message])
})
