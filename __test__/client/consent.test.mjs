// The facts that the dispatcher reports so that the router can tell which question a message answers.
import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import { createRouter } from 'chat-arbiter'
import { createAppWithList, createPills, SimulatedApp } from './simulated-app.mjs'

const { dispatchRouting } = createRouter({ model: false, commands: { delete: { many: true, destructive: true } } })

for (const secondInput of ['ok', 'delete them all']) {
  for (const hasCurrent of [true, false]) {
    test(`"${secondInput}", sent before the confirmation appeared, is not consent (current: ${hasCurrent})`, async () => {
      const app = await createAppWithList({ send: dispatchRouting })
      const overrides = { handleCommand: mock.fn(), current: hasCurrent ? () => app.createContext() : undefined }
      await Promise.all([app.send('delete them all', overrides), app.send(secondInput, overrides)])
      assert.equal(overrides.handleCommand.mock.callCount(), 0)
      await app.send('yes', overrides)
      assert.equal(overrides.handleCommand.mock.callCount(), 1)
    })
  }
}

test('a destructive command that is sent again after its confirmation is not consent', async () => {
  const handleCommand = mock.fn()
  const app = await createAppWithList({ send: dispatchRouting })
  for (const input of ['delete them all', 'delete them all']) await app.send(input, { handleCommand })
  assert.deepEqual([handleCommand.mock.callCount(), app.turns.at(-1).result.decision.reason], [0, 'confirm_command'])
})

test("no queued yes is consent to the app's confirmation, however many are queued", async () => {
  const app = await createAppWithList({}, createPills({ pendingDelete: true }))
  await Promise.all(['second', 'yes', 'ok'].map((input) => app.send(input, { current: () => app.createContext() })))
  assert.deepEqual(app.executed, [])
  await app.send('yes')
  assert.deepEqual(app.executed, ['delete ws-Sprint Board'])
})

test('a queued message does not precede a list that was already visible', async () => {
  const app = await createAppWithList()
  await Promise.all([app.send('why is the sky blue?'), app.send('second')])
  assert.deepEqual([app.turns.at(-1).request.precedesQuestion, app.executed], [false, ['open ws-Sprint Board']])
})

test('a remainder precedes the question that its selection led to', async () => {
  const app = await createAppWithList()
  const sendMessage = mock.fn()
  const handleSelectOption = () => app.print('Which one now?', { options: createPills({ pendingDelete: true }) })
  await app.send('The second one. And book a taxi', { sendMessage, handleSelectOption })
  await app.send(sendMessage.mock.calls[0].arguments[0])
  assert.equal(app.turns.at(-1).request.precedesQuestion, true)
})

test("the app's prose after its newest list is reported once, in order", async () => {
  const app = new SimulatedApp()
  app.print('From before the first turn.')
  await app.send('list workspaces')
  assert.deepEqual(app.lastEvents, [])
  app.print('Before the list.')
  app.showList(createPills())
  app.print('Saved.')
  app.print('Synced.')
  await app.send('why is the sky blue?')
  assert.deepEqual(
    app.lastEvents.map(({ type, text }) => text ?? type),
    ['options_shown', 'Saved.', 'Synced.'],
  )
  await app.send('second')
  assert.deepEqual([app.lastEvents, app.executed], [[], ['open ws-Sprint Board']])
})

test("the dispatcher's own messages are not reported as prose", async () => {
  const app = new SimulatedApp()
  for (const input of ['open recent', 'hmm']) await app.send(input)
  assert.deepEqual([app.state.messages[1].content, app.lastEvents], ['Opening Recent.', []])
})

test('prose that ends in half of a surrogate pair does not fail the turn', async () => {
  const app = await createAppWithList()
  app.print('A truncated snippet 😀'.slice(0, -1))
  await app.send('second')
  assert.deepEqual([app.errors, app.executed], [[], ['open ws-Sprint Board']])
})

test('a repeated messageId is ignored, and does not reach the navigate API', async () => {
  const retrieval = mock.fn(async () => ({ handled: false }))
  const app = await createAppWithList({ retrieval })
  await app.send('first', { messageId: 'm1' })
  app.showList(createPills().toReversed())
  retrieval.mock.resetCalls()
  const { handled } = await app.send('first', { messageId: 'm1' })
  assert.deepEqual([handled, retrieval.mock.callCount(), app.lastMessage.role], [true, 0, 'user'])
  await app.send('first', { messageId: 'm2' })
  assert.deepEqual(app.executed, ['open ws-Budget', 'open ws-Roadmap'])
})
