// Conversation-file keys that depend on the clock, prose or the explanation, and the escaping of terminal output.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdtempDisposableSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, it } from 'node:test'
import { fileURLToPath } from 'node:url'
import { findFailedExpectations } from '../dist/testing/expectations.js'
import { readConversations } from '../dist/testing/read-conversations.js'
import { playConversation } from '../dist/testing/run-conversation.js'

const CLI_PATH = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url))
const directory = mkdtempDisposableSync(join(tmpdir(), 'chat-arbiter-keys-'))
const filePath = join(directory.path, 'chat.yaml')
after(() => directory.remove())

function runCli(command, content, { input, env = {} } = {}) {
  writeFileSync(filePath, content)
  return spawnSync(process.execPath, [CLI_PATH, command, filePath], { input, encoding: 'utf8', env })
}

it('`now` starts the clock, and `assistant` is reported before `show`', async () => {
  writeFileSync(
    filePath,
    '- name: a\n  now: 2027-01-06T21:00:00-05:00\n  steps:\n    - { wait: 2, assistant: Hello, show: [A], say: a, safe: true }',
  )
  const requests = []
  await playConversation(readConversations(filePath)[0], async (request) => (requests.push(request), { decision: {} }))
  const [{ nowMs, events }] = requests
  assert.equal(nowMs, Date.UTC(2027, 0, 7, 2, 0, 2))
  assert.deepEqual([events[0], events[1].type], [{ type: 'assistant_message', text: 'Hello' }, 'options_shown'])
})

for (const now of ['tomorrow', '2027-01-07T02:00:00', '2027-13-07T02:00:00Z']) {
  it(`\`now: ${now}\` is an error`, () => {
    const { status, stderr } = runCli('test', `- name: a\n  now: ${now}\n  steps: [{ say: hi, safe: true }]`)
    assert.match(stderr, /chat\.yaml:2: `now`: expected an ISO 8601 time with an offset/)
    assert.equal(status, 2)
  })
}

it('`corrects` compares the label of the corrected option', () => {
  const decision = { type: 'pass', correction: { previous: { label: 'Tea' }, option: { label: 'Coffee' } } }
  assert.deepEqual(findFailedExpectations({ corrects: 'Coffee' }, { decision }), [])
  assert.deepEqual(findFailedExpectations({ corrects: 'Tea' }, { decision }), ['corrects: "Tea"'])
  assert.deepEqual(findFailedExpectations({ corrects: 'Tea' }, { decision: { type: 'pass' } }), ['corrects: "Tea"'])
})

it('`blockers` requires every listed name, and allows others', () => {
  const result = { decision: { type: 'pass' }, explanation: { blockers: ['StaleList', 'Vocative'] } }
  assert.deepEqual(findFailedExpectations({ blockers: ['Vocative'] }, result), [])
  assert.equal(findFailedExpectations({ blockers: ['Vocative', 'VerbMismatch'] }, result).length, 1)
})

const UNSAFE_LABELS = String.raw`["Tax \e[2J", "Tax \x9b31m\r\u202e"]`
for (const [description, command, content, input] of [
  ['a chat', 'chat', `lists: { "Recent \\a": ${UNSAFE_LABELS} }`, 'tax\nfirst\n'],
  ['a failure report', 'test', `- name: "\\e[2J"\n  steps: [{ show: ${UNSAFE_LABELS}, say: second, safe: true }]`],
  ['a file error', 'chat', 'focus: "\\e[2J"', ''],
]) {
  it(`control characters in ${description} are escaped`, () => {
    const { stdout, stderr } = runCli(command, content, { input })
    assert.match(stdout + stderr, /\\u001b\[2J/)
    assert.doesNotMatch((stdout + stderr).replaceAll('\n', ''), /[\p{Cc}\p{Bidi_Control}]/u)
  })
}

it("the command's own colors are not escaped", () => {
  const { stdout } = runCli('test', '- name: a\n  steps: [{ say: hi, safe: true }]', { env: { FORCE_COLOR: '1' } })
  assert.equal(stdout.split('\n')[0], '\u001b[32mok  \u001b[39m a')
})
