import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { STAND_IN_KEY } from '../support/model-stand-in.mjs'
import { createGoogleError } from '../support/model-wire-formats.mjs'
import { BUDGET_RESPONSE, startScopedStandIn } from './support.mjs'

const CLI_PATH = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url))
const cwd = mkdtempSync(join(tmpdir(), 'chat-arbiter-score-'))
after(() => rmSync(cwd, { recursive: true }))

const createCorpusLine = (input, expect) =>
  `${JSON.stringify({ input, options: ['Hiring Plan', 'Q3 Budget'], expect })}\n`
const FILES = {
  'corpus.jsonl': [
    createCorpusLine('the money one', 1),
    createCorpusLine('the people one', 0),
    createCorpusLine('second', 1),
    createCorpusLine('the vague one', 0),
    createCorpusLine('the unlisted one', 'none'),
    createCorpusLine('the broken one', 0),
  ].join(''),
  'bad.jsonl': createCorpusLine('the money one', 1) + createCorpusLine('the money one', 2),
  'plain.jsonl': createCorpusLine('second', 1),
  'conversation.yaml': `
    - name: two picks
      steps:
        - show: [Hiring Plan, Q3 Budget]
        - { say: the vague one, model: abstains, asks: true }
        - { say: [the money one, the cash one], model: { picks: Q3 Budget }, executes: Q3 Budget }`,
}
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text)

const RESPONSES_BY_INPUT = {
  'the money one': BUDGET_RESPONSE,
  'the people one': BUDGET_RESPONSE,
  'the broken one': createGoogleError(500, ''),
}

async function runScore(t, args, variables = { GEMINI_API_KEY: STAND_IN_KEY }) {
  const standIn = await startScopedStandIn(t, ({ userInput }) => RESPONSES_BY_INPUT[userInput])
  const env = { ...process.env, GOOGLE_GEMINI_BASE_URL: standIn.url, ...variables }
  const argv = [CLI_PATH, 'score', '--model', '{"timeoutMs":20000,"large":false}', ...args]
  return new Promise((resolve) =>
    execFile(process.execPath, argv, { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr, sentInputs: standIn.calls.map(({ userInput }) => userInput) }),
    ),
  )
}

test('a corpus is scored on the messages that reach the model, and a wrong pick fails', async (t) => {
  const { code, stdout } = await runScore(t, ['corpus.jsonl'])
  assert.match(stdout, /5 of the 5 messages/)
  assert.match(stdout, /^WRONG corpus.jsonl:2: "the people one" executes "Q3 Budget"/m)
  assert.match(stdout, /right +2\nwrong +1\nabstained +1\nfailed +1\n/)
  assert.match(stdout, /^gemini-3.5-flash-lite: 5 in all, p50 \d+ ms, p95 \d+ ms, max \d+ ms, 1 server_error$/m)
  assert.equal(code, 1)
})

test('a conversation is scored on the steps whose outcome is known', async (t) => {
  const { code, stdout, sentInputs } = await runScore(t, ['conversation.yaml', '--key-from', 'MY_KEY'], {
    MY_KEY: STAND_IN_KEY,
  })
  assert.deepEqual(sentInputs, ['the money one', 'the cash one'])
  assert.match(stdout, /right +1\nwrong +0\nabstained +1\nfailed +0\n/)
  assert.equal(code, 0)
})

test('--limit samples evenly across the files', async (t) => {
  assert.deepEqual((await runScore(t, ['corpus.jsonl', '--limit', '2'])).sentInputs, [
    'the money one',
    'the unlisted one',
  ])
})

test('without an API key, it fails and names the variable', async (t) => {
  const { code, stderr } = await runScore(t, ['corpus.jsonl'], {})
  assert.match(stderr, /no API key.*GEMINI_API_KEY/)
  assert.equal(code, 1)
})

for (const [args, message] of [
  [[], /needs at least one/],
  [['bad.jsonl'], /bad.jsonl:2: `expect` is not the index of an option/],
  [['plain.jsonl'], /no message .* would reach a model/],
  [['corpus.jsonl', '--limit', '0'], /--limit needs/],
  [['corpus.jsonl', '--model', 'gemini'], /--model needs a JSON object/],
  [['corpus.jsonl', '--model', '{"timeout":1}'], /model\.timeout: unknown field/],
  [['corpus.jsonl', '--key-from', 'NO_SUCH_VARIABLE'], /not set/],
]) {
  test(`score ${args.join(' ')} is rejected before any call`, async (t) => {
    const { code, stderr, sentInputs } = await runScore(t, args)
    assert.match(stderr, message)
    assert.deepEqual([code, sentInputs], [2, []])
  })
}
