import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import { createAppWithList, getFirstArguments, SimulatedApp } from './simulated-app.mjs'

test("another entry's workspace opens by its id, through the app's own pill", async () => {
  const app = new SimulatedApp().showTiles()
  const { groundingAction } = await app.send('open compost')
  assert.deepEqual([groundingAction, app.executed], [undefined, ['open ws-Compost']])
})

for (const [description, pillOf, errorCount] of [
  ['finds nothing', () => undefined, 0],
  ['fails', () => Promise.reject(new Error('down')), 1],
]) {
  test(`when pillOf ${description}, a call site that opens by id gets the item`, async () => {
    const app = new SimulatedApp({ pillOf, opensItemsById: true }).showTiles()
    const { groundingAction } = await app.send('open compost')
    assert.deepEqual([groundingAction.itemId, app.errors.length], ['ws-Compost', errorCount])
  })
}

test("a widget's pill in a clarifier runs on a click, also after a reload", async () => {
  const app = await createAppWithList()
  app.showLinks('Seeds', 'Compost')
  await app.send('second')
  app.reload()
  await app.click('Compost')
  assert.deepEqual(app.executed, ['open link-Compost'])
})

test('without pillOf, a click on such a pill is sent as its label', async () => {
  const app = await createAppWithList({ pillOf: undefined, opensItemsById: true })
  app.showLinks('Alpha', 'Beta')
  const sendMessage = mock.fn((text) => app.send(text))
  await app.send('second', { sendMessage })
  await app.click('Beta')
  assert.deepEqual([getFirstArguments(sendMessage), app.executed], [['Beta'], ['open link-Beta']])
})

test('without pillOf or opensItemsById, onError names both options', async () => {
  const app = new SimulatedApp({ pillOf: undefined }).showTiles()
  await app.send('open compost')
  assert.match(app.errors[0].message, /pillOf.*opensItemsById/)
})
