// saved-chats.json was written by release 0.2.0. Never regenerate it.
import assert from 'node:assert/strict'
import { beforeEach, it } from 'node:test'
import { Chat, createRouter } from '../../dist/index.js'
import SAVED_CHATS from './saved-chats.json' with { type: 'json' }

const SAVED_AT_MS = 1_798_761_600_000

const router = createRouter({ model: false, commands: { delete: { destructive: true } } })
const restoreChat = (name) => new Chat(router, SAVED_CHATS[name])

beforeEach((t) => t.mock.timers.enable({ apis: ['Date'], now: SAVED_AT_MS + 1000 }))

for (const [name, saved] of Object.entries(SAVED_CHATS)) {
  it(`${name} is saved again without loss`, () => {
    assert.deepEqual(JSON.parse(JSON.stringify(restoreChat(name))), saved)
  })
}

it('a list that the router has not received takes a message or a click', async () => {
  const expected = { type: 'select_options', options: [{ id: 'o1', label: 'Garden', data: { row: 1 } }] }
  assert.deepEqual((await restoreChat('unsentList').send('second')).decision, expected)
  assert.deepEqual(await restoreChat('unsentList').click('o1'), expected)
})

it('an open clarifier takes a position among its own options, or a click', async () => {
  assert.equal((await restoreChat('openClarifier').send('second')).decision.option.label, 'Tax 2026')
  assert.equal((await restoreChat('openClarifier').click('o2')).option.label, 'Tax 2026')
})

it('a click that the router has not received can be corrected', async () => {
  assert.equal((await restoreChat('unsentClick').send('the other one')).decision.option.label, 'Taxes')
})

it('a pending command takes its confirmation', async () => {
  const segments = [{ segmentId: 's', segmentType: 'list', items: [{ itemId: 'Garden', label: 'Garden' }] }]
  const context = { snapshot: { widgets: [{ widgetId: 'w_Inbox', title: 'Inbox', segments }] } }
  const [yes] = SAVED_CHATS.pendingCommand.asked
  const { name, targets } = await restoreChat('pendingCommand').click(yes.id, context)
  assert.deepEqual([name, targets.map(({ id }) => id)], ['delete', ['Garden']])
})
