#!/usr/bin/env node
import { FileError } from '../testing/text-file.js'
import { runChatCommand } from './chat.js'
import { runScoreCommand } from './score.js'
import { printError, UsageError } from './terminal.js'
import { runTestCommand } from './test.js'

const USAGE = `Usage: chat-arbiter COMMAND

Commands:
  test PATH...          Run conversation files, and check a language directory
  chat [SCREEN_FILE]    Chat in the terminal, on a sample screen or your own
    --locale CODE         The language that you type in (default: en)
  score FILE...         Score a model on conversation files or a .jsonl corpus
    --model JSON          Settings as for createRouter's model (default: Gemini)
    --key-from VARIABLE   Take the API key from this environment variable
    --limit N             Ask about at most N messages (default: 50)

Options:
  -h, --help            Show this help
  -v, --version         Show the version

Exit codes: 0 success, 1 a conversation or a model failed, 2 a bad command or file`

const COMMANDS = new Map<string, (args: string[]) => Promise<number>>([
  ['test', runTestCommand],
  ['chat', runChatCommand],
  ['score', runScoreCommand],
])

async function main(argv: string[]): Promise<number> {
  const [name, ...args] = argv
  const hasFlag = (...flags: string[]): boolean => flags.some((flag) => argv.includes(flag))
  if (hasFlag('-h', '--help') || hasFlag('-v', '--version')) {
    console.log(hasFlag('-h', '--help') ? USAGE : require('../../package.json').version)
    return 0
  }
  const command = COMMANDS.get(name ?? '')
  if (!command) throw new UsageError(name === undefined ? 'a command is needed' : `unknown command "${name}"`)
  return command(args)
}

/** Prints `error`, with its stack only if it is unexpected, and returns the exit code. */
function reportError(error: Error & { code?: string }): number {
  const isUsageError = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS')
  const isExpected = isUsageError || error instanceof FileError || error.name === 'ArbiterError'
  printError(`chat-arbiter: ${isExpected ? error.message : error.stack}${isUsageError ? `\n\n${USAGE}` : ''}`)
  return 2
}

main(process.argv.slice(2))
  .catch(reportError)
  .then((exitCode) => (process.exitCode = exitCode))
