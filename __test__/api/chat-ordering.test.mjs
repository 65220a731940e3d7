// Which question a message or click answers, and what a failed request leaves behind.
import assert from 'node:assert/strict'
import { it, mock } from 'node:test'
import { Chat, createRouter } from '../../dist/index.js'

const router = createRouter({ model: false, commands: { delete: { many: true, destructive: true } } })
const createOptions = (...labels) => labels.map((label) => ({ id: label, label }))
const items = ['Budget', 'Lunch', 'Agenda'].map((label) => ({ itemId: label, label }))
const segments = [{ segmentId: 'list', segmentType: 'list', items }]
const inbox = { snapshot: { widgets: [{ widgetId: 'inbox', title: 'Inbox', segments }] } }

function showConfirmation(chat, subject) {
  const yes = { id: 'yes', label: 'Yes', role: 'yes', destructive: true, data: subject }
  chat.show([yes, { id: 'no', label: 'No', role: 'no' }], { prompt: `Delete ${subject}?` })
}

/** Returns a chat at a confirmation, whose next request fails. */
function createChatWithFailure() {
  const dispatchRouting = mock.fn(router.dispatchRouting)
  dispatchRouting.mock.mockImplementationOnce(() => Promise.reject(new Error('down')))
  const chat = new Chat({ dispatchRouting })
  showConfirmation(chat, 'drafts')
  return chat
}

for (const secondInput of ['ok', 'delete them all']) {
  it(`"${secondInput}", sent before the confirmation appeared, is not consent`, async () => {
    const chat = new Chat(router)
    const results = await Promise.all([chat.send('delete them all', inbox), chat.send(secondInput, inbox)])
    assert.deepEqual(
      results.map(({ decision }) => decision.type),
      ['clarify', 'clarify'],
    )
    assert.equal((await chat.send('yes', inbox)).decision.type, 'command')
  })
}

it("a queued yes is not consent to the app's confirmation that was shown after it", async () => {
  const chat = new Chat(router)
  const results = Promise.all([chat.send('hello'), chat.send('yes')])
  showConfirmation(chat, 'drafts')
  assert.equal((await results)[1].decision.option, undefined)
})

it('a queued message answers the list that was visible when it was sent', async () => {
  const chat = new Chat(router)
  chat.show(createOptions('Garden', 'Taxes'))
  const [, { decision }] = await Promise.all([chat.send('why is the sky blue?'), chat.send('second')])
  assert.equal(decision.option.id, 'Taxes')
})

for (const [description, answer] of Object.entries({
  'a yes that is sent twice': async (chat) => (await chat.send('yes')).decision,
  'a double click': (chat) => chat.click('yes'),
})) {
  it(`${description} answers only the first of two confirmations`, async () => {
    const chat = new Chat(router)
    const confirmedSubjects = []
    async function handleAnswer() {
      const option = (await answer(chat))?.option
      if (!option) return
      confirmedSubjects.push(option.data)
      showConfirmation(chat, 'the account')
    }
    showConfirmation(chat, 'drafts')
    await Promise.all([handleAnswer(), handleAnswer()])
    assert.deepEqual(confirmedSubjects, ['drafts'])
  })
}

it('a queued click does not apply to a newer option with the same id', async () => {
  const chat = new Chat(router)
  showConfirmation(chat, 'drafts')
  const results = Promise.all([chat.send('why is the sky blue?'), chat.click('yes')])
  showConfirmation(chat, 'the account')
  assert.equal((await results)[1], undefined)
})

it('a retried messageId does not answer the next list', async () => {
  const chat = new Chat(router)
  chat.show(createOptions('Book', 'Cancel a booking'))
  await chat.send('1', { messageId: 'm1' })
  chat.show(createOptions('Monday', 'Tuesday'))
  const restored = new Chat(router, JSON.parse(JSON.stringify(chat)))
  assert.equal((await restored.send('1', { messageId: 'm1' })).decision.reason, 'duplicate')
  assert.equal((await restored.send('1', { messageId: 'm2' })).decision.option.id, 'Monday')
})

it("a yes after the assistant's prose is not consent to the earlier confirmation", async () => {
  const chat = new Chat(router)
  showConfirmation(chat, 'drafts')
  chat.addAssistantMessage('Your export has finished. Would you like a link?')
  assert.equal((await chat.send('yes')).decision.option, undefined)
})

for (const [description, fail] of Object.entries({
  message: (chat) => chat.send('no'),
  click: (chat) => chat.click('no'),
})) {
  it(`a yes after a ${description} that failed is not consent, even in a restored chat`, async () => {
    const chat = createChatWithFailure()
    await assert.rejects(fail(chat), /down/)
    const restored = new Chat(router, JSON.parse(JSON.stringify(chat)))
    for (const each of [chat, restored]) assert.equal((await each.send('yes')).decision.reason, 'confirm_item')
  })
}

it('a retry of a yes that failed is consent', async () => {
  const chat = createChatWithFailure()
  await assert.rejects(chat.send('yes'), /down/)
  assert.equal((await chat.send('Yes')).decision.option.data, 'drafts')
})

for (const [description, options, code] of [
  ['malformed', [{ id: 'a', label: {} }], 'INVALID_REQUEST'],
  ['oversized', createOptions('x'.repeat(5_000_000)), 'LIMIT_EXCEEDED'],
]) {
  it(`a list that is ${description} fails one message, and the list before it does not return`, async () => {
    const chat = new Chat(router)
    chat.show(createOptions('Books', 'Travel'))
    await chat.send('hmm')
    chat.show(options)
    await assert.rejects(chat.send('first'), { code })
    assert.equal((await chat.send('first')).decision.option, undefined)
    chat.show(createOptions('Garden', 'Taxes'))
    assert.equal((await chat.send('garden')).decision.option.id, 'Garden')
  })
}

it('the saved chat does not grow with clicks, lists or prose', async () => {
  const chat = new Chat(router)
  for (let index = 0; index < 200; index++) {
    chat.show(createOptions(...'abcdefghij'))
    if (index < 100) await chat.click('a')
  }
  chat.show(createOptions('Garden', 'Taxes'))
  for (let index = 0; index < 1000; index++) chat.addAssistantMessage('Still working.')
  assert.ok(JSON.stringify(chat).length < 5000)
  assert.equal((await chat.send('garden')).decision.option.id, 'Garden')
})

it('show copies its options', async () => {
  const chat = new Chat(router)
  const options = createOptions('Garden', 'Taxes')
  chat.show(options)
  options.reverse()[1].label = 'Changed'
  assert.deepEqual((await chat.send('first')).decision.option, { id: 'Garden', label: 'Garden' })
})

it('reset discards the list, and the question of a turn in progress', async () => {
  const chat = new Chat(router)
  chat.show(createOptions('Tax 2025', 'Tax 2026'))
  const result = chat.send('tax')
  chat.reset()
  assert.equal((await result).decision.type, 'clarify')
  assert.equal(await chat.click('Tax 2025'), undefined)
  assert.equal((await chat.send('first')).decision.option, undefined)
})

it('reset recovers from a state that the router cannot read', async () => {
  const chat = new Chat(router, { state: { v: 0 }, events: [] })
  await assert.rejects(chat.send('hello'), { code: 'INVALID_STATE' })
  chat.reset()
  assert.equal((await chat.send('hello')).decision.type, 'pass')
})

const DAY_MS = 86_400_000

for (const [condition, offsetMs, createContext] of [
  ['when one snapshot is reused', DAY_MS, () => ({ snapshot: { ...inbox.snapshot, capturedAtMs: Date.now() } })],
  ['when the clock is set back', -DAY_MS, () => inbox],
]) {
  it(`consent expires ${condition}`, async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: 10 * DAY_MS })
    const [chat, context] = [new Chat(router), createContext()]
    assert.equal((await chat.send('delete the last two', context)).decision.reason, 'confirm_command')
    t.mock.timers.setTime(Date.now() + offsetMs)
    assert.notEqual((await chat.send('yes', context)).decision.type, 'command')
  })
}

for (const elapsedMs of [10 * 60_000, 30 * DAY_MS]) {
  it(`a click on a destructive option has expired after ${elapsedMs} ms`, async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: DAY_MS })
    const chat = new Chat(router)
    showConfirmation(chat, 'the account')
    t.mock.timers.tick(elapsedMs)
    assert.match((await chat.click('yes')).type, /^(clarify|reply)$/)
  })
}

it('a clicked confirmation cannot be reversed by typing', async () => {
  const chat = new Chat(router)
  chat.show(createOptions('Approve', 'Reject'), { prompt: 'Approve the refund?', modal: true })
  await chat.click('Approve')
  assert.equal((await chat.send('reject')).decision.type, 'clarify')
})

it('a target names its list', async () => {
  const { target } = (await router.dispatchRouting({ input: 'share Lunch', ...inbox })).decision
  assert.deepEqual([target.widgetId, target.segmentId], ['inbox', 'list'])
})

it('a message that exceeds the word limit never reaches the model', async () => {
  const picker = mock.fn(async ({ candidates }) => ({
    decision: 'select',
    choiceId: candidates[0].id,
    confidence: 0.9,
  }))
  const chat = new Chat(createRouter({ picker }))
  chat.show(createOptions('Q3 Budget', 'Hiring Plan'))
  await chat.send(`the money one ${'really '.repeat(130)}. Actually don't`)
  assert.equal(picker.mock.callCount(), 0)
  await chat.send('the money one')
  assert.equal(picker.mock.callCount(), 1)
})

for (const [locale, input, expected] of [
  ['es', 'bórralo', 'bórralo (Viaje)'],
  ['fr', 'supprime-le', 'supprime Viaje'],
]) {
  it(`"${input}" keeps its verb in target.message`, async () => {
    const chat = new Chat(router)
    chat.show(createOptions('Viaje', 'Casa'))
    await chat.send('1', { locale })
    const { target } = (await chat.send(input, { locale })).decision
    assert.deepEqual([target.message, target.action], [expected, 'delete'])
  })
}
