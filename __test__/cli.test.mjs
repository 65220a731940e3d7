import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, describe, it } from 'node:test'
import { fileURLToPath } from 'node:url'

const CLI_PATH = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url))
const directory = mkdtempSync(join(tmpdir(), 'chat-arbiter-cli-'))
after(() => rmSync(directory, { recursive: true }))

function runCli(args, { file = '', input } = {}) {
  writeFileSync(join(directory, 'chat.yaml'), file)
  const options = { cwd: directory, input, encoding: 'utf8', env: {} }
  return spawnSync(process.execPath, [CLI_PATH, ...args], options)
}

const runTestCommand = (file) => runCli(['test', 'chat.yaml'], { file })
const createConversation = (step) => `- name: a pick\n  steps:\n    - show: [Café, Taxes]\n    - ${step}\n`

it('--help and --version', () => {
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)))
  assert.equal(runCli(['--version']).stdout, `${version}\n`)
  const help = runCli(['test', '--help'])
  assert.deepEqual([help.status, help.stdout.split('\n')[0]], [0, 'Usage: chat-arbiter COMMAND'])
})

it('invalid arguments exit with 2 and report the cause', () => {
  for (const [args, expectedError] of [
    [[], /a command is needed/],
    [['tset'], /unknown command "tset"/],
    [['test'], /at least one conversation file/],
    [['test', '--fast', 'chat.yaml'], /--fast/],
    [['test', 'absent.yaml'], /absent\.yaml: ENOENT/],
  ]) {
    const { status, stderr } = runCli(args)
    assert.equal(status, 2)
    assert.match(stderr, expectedError)
  }
})

describe('test', () => {
  it('passes, with no colour in a pipe', () => {
    const { status, stdout } = runTestCommand(createConversation('{ say: second, executes: Taxes }'))
    assert.deepEqual([status, stdout], [0, 'ok   a pick\n\n1 passed, 0 failed\n'])
  })

  it('a failure prints the message, the expectation, the decision and the explanation', () => {
    const { status, stdout } = runTestCommand(createConversation('{ say: second, executes: Café }'))
    assert.equal(status, 1)
    assert.match(
      stdout,
      /chat\.yaml:4\s+message: +"second"\s+expected: executes: "Café"\s+decision: executes "Taxes".*\s+why: +“second” is a position.*\(rule selection\)\s+words: +second \(position\)\s+lists: +chat \(active/,
    )
  })

  for (const expectation of [
    'executes: [Taxes]',
    'remainder: second',
    'command: open',
    'targets: [Taxes]',
    'rest: second',
    'id: Café',
    'from: panel',
    'asks: true',
    'pills: [Taxes]',
    'offers: Taxes',
    'replies: true',
    'passes: true',
    'target: Taxes',
    'reason: stopped',
    'safe: true',
    'executes: Taxes, model: abstains',
  ]) {
    it(`can fail on ${expectation}`, () =>
      assert.equal(runTestCommand(createConversation(`{ say: second, ${expectation} }`)).status, 1))
  }

  it('reports the file and line of an error', () => {
    for (const [step, expectedError] of [
      ['{ say: second, exceutes: Taxes }', 'chat.yaml:4: unknown key `exceutes`'],
      ['{ say: second }', 'chat.yaml:4: this step has `say` but no expectation'],
      ['{ executes: Taxes }', 'chat.yaml:4: this step has an expectation but no `say`'],
      ['say: #2\n      safe: true', 'chat.yaml:4: `say` is empty. Quote a message that starts with #'],
      ['{ screen: { focus: Recnt }, say: second, safe: true }', 'chat.yaml:4: no list or panel is called "Recnt"'],
      ['{ screen: { drawer: Recnt }, say: second, safe: true }', 'chat.yaml:4: no list or panel is called "Recnt"'],
      ['{ prompt: Which, say: second, safe: true }', 'chat.yaml:4: this step describes a list without `show`'],
      ['{ say: second, safe: true, safe: true }', 'chat.yaml:4: Map keys must be unique'],
    ]) {
      const { status, stderr } = runTestCommand(createConversation(step))
      assert.deepEqual([status, stderr], [2, `chat-arbiter: ${expectedError}\n`])
    }
  })

  it('applies a conversation’s settings, and reports an invalid one', () => {
    const runWithSettings = (settings) =>
      runTestCommand(`${createConversation('{ say: shred it, passes: command }')}  settings: ${settings}`)
    assert.deepEqual([runWithSettings('{}').status, runWithSettings('{ commandVerbs: [shred] }').status], [1, 0])
    assert.match(runWithSettings('{ comandVerbs: [] }').stdout, /chat\.yaml:4\s+invalid config: .*comandVerbs/)
    assert.match(runWithSettings('{ model: {} }').stderr, /chat\.yaml:5: `settings`: a model is scripted by a step/)
  })

  it('compares labels after Unicode normalization', () => {
    assert.equal(runTestCommand(createConversation('{ say: first, executes: Cafe\u0301 }')).status, 0)
  })

  it('reads a file that was saved on Windows', () => {
    const file = `\uFEFF${createConversation('{ say: cafe, executes: Café }').replaceAll('\n', '\r\n')}`
    assert.equal(runTestCommand(file).status, 0)
  })
})

describe('test, with a language directory', () => {
  function runWithLanguage(code, files, file) {
    mkdirSync(join(directory, code), { recursive: true })
    for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, code, name), text)
    return runCli(['test', code, ...(file ? ['chat.yaml'] : [])], { file })
  }

  it('finds every shipped language complete', () => {
    const languagesDirectory = fileURLToPath(new URL('../languages/', import.meta.url))
    const { status, stdout, stderr } = runCli([
      'test',
      ...readdirSync(languagesDirectory).map((code) => languagesDirectory + code),
    ])
    assert.equal(status, 0, stdout + stderr)
  })

  it('runs conversations with the words that it adds', () => {
    const file = createConversation('{ say: yoink the second, executes: Taxes }')
    assert.deepEqual(
      [runTestCommand(file).status, runWithLanguage('en', { 'words.txt': '<pick> = yoink' }, file).status],
      [1, 0],
    )
  })

  it('lists what a new language lacks', () => {
    const copiedFiles = ['words.txt', 'sentences.txt', 'numbers.txt', 'wording.json'].map((name) => [
      name,
      readFileSync(new URL(`../languages/en/${name}`, import.meta.url), 'utf8').replace('| seven @7', ''),
    ])
    const { status, stdout } = runWithLanguage('xx', Object.fromEntries(copiedFiles))
    assert.deepEqual([status, stdout.split('\n')[1].trim()], [1, 'lacks a cardinal word for 7'])
  })

  it('reports the file and line of a grammar error, and rejects a directory that is not a language', () => {
    const { status, stderr } = runWithLanguage('en', { 'words.txt': '// Ours\n<pick> = (yoink' })
    assert.equal(status, 2)
    assert.match(stderr, /words\D+2/)
    assert.match(runWithLanguage('notes', {}).stderr, /notes: a directory is read as a language/)
  })
})

describe('chat', () => {
  it('runs on the sample screen', () => {
    const { status, stdout } = runCli(['chat'], { input: 'second\nthe latter\n' })
    assert.equal(status, 0)
    assert.match(stdout, /Do you mean the 2nd item in Links Panel D.*\n  why: [^]*\nexecutes "Sprint Board" from chat/)
  })

  it('rejects an unknown locale before the first message', () => {
    const { status, stderr } = runCli(['chat', '--locale', 'tlh'], { input: '' })
    assert.equal(status, 2)
    assert.match(stderr, /tlh/)
  })

  it('runs on a given screen, with slash commands for host events', () => {
    const input = '/focus pinned\nfirst\n/show Tea, Coffee\n/click tea\nthe other one\n'
    const { stdout } = runCli(['chat', 'chat.yaml'], { file: 'lists: { Recent: [Garden], Pinned: [Budget] }', input })
    assert.match(stdout, /executes "Budget" from Pinned[^]*executes "Coffee" from chat/)
  })
})
