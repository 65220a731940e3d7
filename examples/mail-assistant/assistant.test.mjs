import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { beforeEach, it } from 'node:test'
import { Assistant } from './src/assistant.ts'
import { Mailbox } from './src/mailbox.ts'
import { createMockModel } from './src/mock-model.ts'

let mailbox, model, assistant
beforeEach(() => {
  mailbox = new Mailbox()
  model = createMockModel()
  assistant = new Assistant(mailbox, model)
})

const joinIds = (emails) => emails.map(({ id }) => id).join(' ')
const getPillLabels = ({ pills }) => pills.map(({ label }) => label)
const getModelCallCount = () => model.doGenerateCalls.length

it('opens, archives and replies without calling the model', async () => {
  assert.match((await assistant.sendMessage('open the email from Maria')).text, /Noodles at noon/)
  await assistant.sendMessage('reply to the one from Maria saying see you there')
  await assistant.sendMessage('archive the first two')
  assert.deepEqual(mailbox.sent, [{ to: 'Maria Lopez', text: 'see you there' }])
  assert.deepEqual([joinIds(mailbox.archived), joinIds(mailbox.inbox), getModelCallCount()], ['m1 m2', 'm3 m4', 0])
})

it('asks about an ambiguous target, and accepts a click as the answer', async () => {
  const question = await assistant.sendMessage('archive the one from Sam')
  assert.deepEqual(getPillLabels(question), ['Q3 budget review', 'Offsite agenda'])
  await assistant.clickPill(question.pills[1])
  await assistant.clickPill(question.pills[0])
  assert.equal(joinIds(mailbox.archived), 'm4')
})

it('deletes the confirmed emails after new mail changes their positions', async () => {
  assert.match((await assistant.sendMessage('delete 2 and 4')).text, /Nightly tests failed.*Offsite agenda/)
  mailbox.inbox.unshift({ id: 'm5', from: 'Ada Novak', subject: 'Keys', body: '' })
  await assistant.sendMessage('yes')
  assert.equal(joinIds(mailbox.inbox), 'm5 m1 m3')
})

it('passes the remainder to the model, with the preceding exchange in its history', async () => {
  const { text } = await assistant.sendMessage('Open the third one. What should I bring?')
  assert.match(text, /Noodles at noon.*\n.*real model/)
  assert.match(JSON.stringify(model.doGenerateCalls[0].prompt.slice(-2)), /Noodles at noon.*What should I bring\?/)
})

for (const [answer, expectedInbox] of [
  ['yep', 'm1 m3 m4'],
  ['yes please, delete it', 'm1 m3 m4'],
  ['no thanks', 'm1 m2 m3 m4'],
  ['yes if it is old', 'm1 m2 m3 m4'],
  ['I need to confirm', 'm1 m2 m3 m4'],
]) {
  it(`“${answer}” to a tool’s approval leaves ${expectedInbox}`, async () => {
    const question = await assistant.sendMessage('tidy up')
    assert.deepEqual([question.text, getPillLabels(question)], ['Delete “Nightly tests failed”?', ['Yes', 'No']])
    await assistant.sendMessage(answer)
    assert.equal(joinIds(mailbox.inbox), expectedInbox)
  })
}

for (const [answer, expectedResultType] of [
  ['yes', 'text'],
  ['no', 'execution-denied'],
]) {
  it(`the model receives the tool result on the turn after “${answer}” to an approval`, async () => {
    await assistant.sendMessage('tidy up')
    await assistant.sendMessage(answer)
    assert.match((await assistant.sendMessage('how are you?')).text, /real model/)
    const parts = model.doGenerateCalls.at(-1).prompt.flatMap(({ content }) => content)
    const resultTypes = parts.filter(({ type }) => type === 'tool-result').map(({ output }) => output.type)
    assert.deepEqual(resultTypes, [expectedResultType])
  })
}

it('a reply drafted by the model is sent once after a double click', async () => {
  const { pills } = await assistant.sendMessage('reply to 3 tomorrow')
  assert.deepEqual(mailbox.sent, [])
  await Promise.all([assistant.clickPill(pills[0]), assistant.clickPill(pills[0])])
  assert.deepEqual(mailbox.sent, [{ to: 'Maria Lopez', text: 'Thanks, that works for me.' }])
})

it('an abandoned approval request cannot be approved later', async () => {
  const { pills } = await assistant.sendMessage('tidy up')
  for (const text of ['open Offsite agenda', 'how are you?', 'yes', 'back to options', 'yes', 'yes'])
    await assistant.sendMessage(text)
  await assistant.clickPill(pills[0])
  assert.equal(mailbox.inbox.length, 4)
})

it('passes messages about panels and notes to the model', async () => {
  const messages = ['open recent', 'links', 'which notes are open?', 'what widgets are visible?', 'where am I?']
  for (const text of messages) assert.match((await assistant.sendMessage(text)).text, /real model/, text)
})

it('runs in a terminal', () => {
  const stdout = execFileSync(process.execPath, ['src/main.ts'], { input: 'archive 1\n', encoding: 'utf8' })
  assert.match(stdout, /Archived “Q3 budget review”\.\n {2}1\. Nightly/)
})
