// Common YAML and encoding mistakes: each file is either parsed as intended or rejected with the cause.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { fileURLToPath } from 'node:url'

const CLI_PATH = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url))
const cwd = mkdtempSync(join(tmpdir(), 'chat-arbiter-files-'))
after(() => rmSync(cwd, { recursive: true }))

function runCliOnFile(content, fileName = 'chat.yaml', command = 'test') {
  writeFileSync(join(cwd, fileName), content)
  return spawnSync(process.execPath, [CLI_PATH, command, fileName], { cwd, encoding: 'utf8', env: {} })
}

/** Creates a conversation whose second step starts on line 4. */
const createConversation = (...lines) =>
  `- name: a pick\n  steps:\n    - show: [Café, Taxes]\n    - ${lines.join('\n      ')}\n`
const VALID_CONVERSATION = createConversation('say: second', 'executes: Taxes')
const CORPUS = `${JSON.stringify({ input: 'first', options: ['Café', 'Taxes'], expect: 0 })}\n`

for (const [description, content, expectedError, fileName] of [
  ['a # in a message', createConversation('say: option #2', 'safe: true'), /:4: YAML drops "#2" as a comment/],
  ['a # and a space before a number', createConversation('say: option # 2', 'safe: true'), /:4: YAML drops "# 2"/],
  [
    'a # before a Windows line end',
    createConversation('say: option # 2', 'safe: true').replaceAll('\n', '\r\n'),
    /drops "# 2"/,
  ],
  ['a # between braces', createConversation('{ say: option #2, safe: true }'), /:4: YAML drops "#2, safe: true }"/],
  [
    'a # in a label',
    createConversation('show:', '  - Order #3', 'say: first', 'executes: Order'),
    /:5: YAML drops "#3"/,
  ],
  ['a # that starts one of several messages', createConversation('say:', '  - #2', 'safe: true'), /:5: `say` is empty/],
  ['Null', createConversation('say: Null', 'safe: true'), /:4: YAML reads Null as null, not as a message/],
  ['~ among several messages', createConversation('say: [hm, ~]', 'safe: true'), /:4: YAML reads ~ as null/],
  ['True', createConversation('say: True', 'safe: true'), /:4: YAML reads True as true/],
  ['a message that starts with !', createConversation('say: !second', 'safe: true'), /:4: .* starts with ! as a tag/],
  ['yes for true', createConversation('say: hm', 'asks: yes'), /:5: `asks: yes` would look for the text "yes"/],
  ['No for false', createConversation('say: hm', 'target: No'), /:5: `target: No` would look/],
  ['tabs', VALID_CONVERSATION.replaceAll('  ', '\t'), /:2: this line is indented with a tab/],
  ['one tab', VALID_CONVERSATION.replace('      executes', '\texecutes'), /:5: this line is indented with a tab/],
  ['a no-break space', VALID_CONVERSATION.replace('say: ', 'say:\u00a0'), /:4: this line has a no-break space/],
  ['two documents', `${VALID_CONVERSATION}---\n${VALID_CONVERSATION}`, /:6: a second YAML document/],
  ['UTF-16', Buffer.from(`\uFEFF${VALID_CONVERSATION}`, 'utf16le'), /not UTF-8, but UTF-16/],
  ['UTF-16 without a BOM', Buffer.from(VALID_CONVERSATION.replace('é', 'e'), 'utf16le'), /not UTF-8, but UTF-16/],
  ['Latin-1', Buffer.from(VALID_CONVERSATION, 'latin1'), /not UTF-8.*Save it as UTF-8/],
  ['Latin-1 in a corpus', Buffer.from(CORPUS, 'latin1'), /not UTF-8/, 'picks.jsonl'],
  ['no cases', '\n', /there are no cases/, 'picks.jsonl'],
  ['a JSON array over several lines', `[\n${CORPUS}]`, /:1: expected one JSON object a line/, 'picks.jsonl'],
]) {
  test(`a file with ${description} is rejected, with the cause`, () => {
    const { status, stderr } = runCliOnFile(content, fileName)
    assert.match(stderr, expectedError)
    assert.equal(status, 2)
  })
}

for (const [description, content] of Object.entries({
  comments: `#all\n${createConversation('say: second # the usual way', '#below', 'executes: Taxes  # 2 of them').replace('pick', 'pick #7')}`,
  'a quoted #': createConversation('show: ["Order #3", C#]', 'say: "Order #3" #quoted', 'executes: "Order #3"'),
  'null for no input': createConversation('say: null', 'passes: no_input'),
  'yes as a message and a label': createConversation('show: [Yes, No]', 'say: first', 'executes: Yes'),
  'carriage returns alone': VALID_CONVERSATION.replaceAll('\n', '\r'),
  'one document between markers': `---\n${VALID_CONVERSATION}...\n`,
})) {
  test(`a file with ${description} passes`, () => {
    const { status, stdout, stderr } = runCliOnFile(content)
    assert.equal(status, 0, stdout + stderr)
  })
}

for (const fileName of ['picks.jsonl', 'PICKS.JSONL', 'picks.ndjson']) {
  test(`${fileName} is a corpus`, () => {
    const windowsContent = `\uFEFF${CORPUS}\n${CORPUS}`.replaceAll('\n', '\r\n')
    assert.match(runCliOnFile(windowsContent, fileName).stdout, /2 passed, 0 failed/)
    assert.match(runCliOnFile(windowsContent, fileName, 'score').stderr, /no message .* would reach a model/)
  })
}
