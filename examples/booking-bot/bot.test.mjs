import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { it } from 'node:test'
import { handleMessage } from './src/bot.ts'

/** Sends `messages` in order and returns the last response. Only the serialized state is passed between them. */
async function runConversation(...messages) {
  let response
  for (const message of messages) {
    response = await handleMessage(typeof message === 'string' ? { text: message } : message, response?.serializedState)
  }
  return response
}

const getPillLabels = ({ pills }) => pills.map(({ label }) => label)
const MESSAGES_BEFORE_CONFIRMATION = ['hello', 'the first one', 'wednesday', 'no thanks']

it('books from typed answers', async () => {
  const { booking } = await runConversation(
    'hello',
    "I'd like a cut please",
    '2pm works',
    'wash and dry and hot towel',
    'yep',
  )
  assert.deepEqual(booking, [['Haircut'], ['Tue 2:00 PM'], ['Wash and dry', 'Hot towel']])
})

it('books from clicks, and ignores one on an earlier question', async () => {
  const clicks = ['Beard trim', 'Haircut', 'Thu 4:15 PM', 'Hot towel', 'Book it'].map((pillId) => ({ pillId }))
  assert.deepEqual((await runConversation('hello', ...clicks)).booking, [
    ['Beard trim'],
    ['Thu 4:15 PM'],
    ['Hot towel'],
  ])
})

it('extracts two answers from one message', async () => {
  assert.equal((await runConversation('a haircut, Tuesday at 2', 'none of these')).text, 'Book Haircut, Tue 2:00 PM?')
})

it('filters the options for an ambiguous answer', async () => {
  assert.deepEqual(getPillLabels(await runConversation('haircut', 'tuesday')), ['Tue 9:30 AM', 'Tue 2:00 PM'])
  assert.equal(
    (await runConversation('haircut', 'tuesday', 'the second', 'none of these')).text,
    'Book Haircut, Tue 2:00 PM?',
  )
})

it('books nothing without explicit consent', async () => {
  assert.ok((await runConversation(...MESSAGES_BEFORE_CONFIRMATION, 'yes, book it')).booking)
  for (const text of ['no', 'yes if it is cheap', 'yes, no wait', 'let me check', 'how much is it?']) {
    assert.equal((await runConversation(...MESSAGES_BEFORE_CONFIRMATION, text)).booking, undefined, text)
  }
})

it('asks for confirmation again when consent arrives an hour later', async (t) => {
  const { serializedState } = await runConversation(...MESSAGES_BEFORE_CONFIRMATION)
  const oneHourLaterMs = Date.now() + 3_600_000
  t.mock.method(Date, 'now', () => oneHourLaterMs)
  const confirmation = await handleMessage({ text: 'yes' }, serializedState)
  assert.equal(confirmation.booking, undefined)
  assert.ok((await handleMessage({ text: 'yes' }, confirmation.serializedState)).booking)
})

it('can be cancelled', async () => {
  assert.deepEqual(await runConversation('haircut', 'cancel this'), { text: 'Nothing is booked.' })
})

it('does not handle messages about panels and notes', async () => {
  for (const text of ['open recent', 'links', 'which notes are open?', 'where am I?']) {
    assert.equal((await runConversation('haircut', text)).text, `I can’t help with “${text}”. Which time suits you?`)
  }
})

it('runs in a terminal', () => {
  const stdout = execFileSync(process.execPath, ['src/main.ts'], { input: 'haircut\n', encoding: 'utf8' })
  assert.match(stdout, /Which time suits you\? \[Tue 9:30 AM\]/)
})
