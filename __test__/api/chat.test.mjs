import assert from 'node:assert/strict'
import { it } from 'node:test'
import { Chat, createRouter } from '../../dist/index.js'
import { createOptions, getPillLabels, getExecutedLabel, router, createWidget } from '../support/requests.mjs'

const inbox = { snapshot: { widgets: [createWidget('Inbox', ['Tax 2025', 'Tax 2026', 'Garden'])] } }
const restoreChat = (chat, chatRouter = router) => new Chat(chatRouter, JSON.parse(JSON.stringify(chat)))

function createChatWithList(labels, details) {
  const chat = new Chat(router)
  chat.show(createOptions(...labels), details)
  return chat
}

it('resumes from its JSON, with both its state and its pending events', async () => {
  const chat = restoreChat(createChatWithList(['Tax 2025', 'Garden', 'Tax 2026']))
  assert.deepEqual(getPillLabels((await chat.send('tax')).decision), ['Tax 2025', 'Tax 2026'])
  assert.equal(getExecutedLabel((await restoreChat(chat).send('the second')).decision), 'Tax 2026')
})

it('rejects JSON that has not been parsed', () => {
  assert.throws(() => new Chat(router, JSON.stringify(new Chat(router))), { code: 'INVALID_STATE' })
})

it('a click gives the same decision as typing the label, once', async () => {
  for (const [chat, context] of [
    [createChatWithList(['Tax 2025', 'Tax 2026']), {}],
    [createChatWithList(['Tax 2025', 'Tax 2026'], { multiple: true }), {}],
    [new Chat(router), inbox],
  ]) {
    const pill = (await chat.send('tax', context)).decision.options.at(-1)
    const { decision: typed } = await restoreChat(chat).send(pill.label, context)
    assert.deepEqual(await Promise.all([chat.click(pill.id, context), chat.click(pill.id, context)]), [
      typed,
      undefined,
    ])
  }
})

it('a click answers a pending command', async () => {
  const mailRouter = createRouter({ model: false, commands: { delete: { destructive: true } } })
  const chat = new Chat(mailRouter)
  const clarifier = (await chat.send('delete tax', inbox)).decision
  const confirmation = await chat.click(clarifier.options[1].id, inbox)
  const { name, targets } = await restoreChat(chat, mailRouter).click(confirmation.options[0].id, inbox)
  assert.deepEqual(
    [confirmation.reason, name, targets.map(({ label }) => label)],
    ['confirm_command', 'delete', ['Tax 2026']],
  )
})

it('a click on No is not undone by a yes in the same request, and one on Yes survives `options_cleared`', async () => {
  const { dispatchRouting } = createRouter({ model: false, commands: { delete: { destructive: true } } })
  const { decision, state } = await dispatchRouting({ ...inbox, input: 'delete garden' })
  const [yes, no] = decision.options.map(({ id }) => ({ type: 'option_clicked', optionId: id }))
  const declined = await dispatchRouting({ ...inbox, state, events: [no], input: 'yes' })
  const confirmed = await dispatchRouting({ ...inbox, state, events: [yes, { type: 'options_cleared' }] })
  assert.deepEqual([declined.decision.type, confirmed.decision.type], ['pass', 'command'])
})

it('a pill that was declined, replaced or removed cannot be clicked', async () => {
  for (const close of [(chat) => chat.send('cancel this'), (chat) => chat.show([]), (chat) => chat.clear()]) {
    const chat = createChatWithList(['Garden'])
    await close(chat)
    assert.equal(await chat.click('o0'), undefined)
  }
})

it('a rejected message keeps the list, and does not block the next', async () => {
  const chat = createChatWithList(['Garden', 'Taxes'])
  const [rejected, selected] = await Promise.allSettled([chat.send('first', { snapshot: 7 }), chat.send('second')])
  assert.deepEqual([rejected.reason.code, getExecutedLabel(selected.value.decision)], ['INVALID_REQUEST', 'Taxes'])
})

it('keeps pills that are shown while a message is being routed', async () => {
  const chat = new Chat({
    dispatchRouting(request) {
      if (request.input === 'hello') chat.show(createOptions('Garden', 'Taxes'))
      return router.dispatchRouting(request)
    },
  })
  await chat.send('hello')
  assert.equal(getExecutedLabel((await chat.send('second')).decision), 'Taxes')
})
