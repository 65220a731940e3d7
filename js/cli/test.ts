import { statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { createRouter } from '../node/create-router.js'
import { readConversations } from '../testing/read-conversations.js'
import { checkConversation, type RouterFactory } from '../testing/run-conversation.js'
import { readLanguageDirectory } from './language-directory.js'
import { printLine, UsageError } from './terminal.js'

const isDirectory = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false

/** `chat-arbiter test PATH...` */
export async function runTestCommand(args: string[]): Promise<number> {
  const { positionals: paths } = parseArgs({ args, allowPositionals: true })
  if (paths.length === 0) throw new UsageError('test needs at least one conversation file or language directory')

  // A scripted model fails on purpose, so its warning would be noise.
  process.removeAllListeners('warning')
  const directories = paths.filter(isDirectory).map(readLanguageDirectory)
  const conversations = paths.filter((path) => !isDirectory(path)).flatMap(readConversations)
  const languages = Object.fromEntries(directories.map(({ code, files }) => [code, files]))
  const createTestRouter: RouterFactory = (config) =>
    createRouter({ ...config, languages: { ...languages, ...config.languages } })

  const counts = { passed: 0, failed: 0 }
  function reportResult(name: string, failures: string[]): void {
    const hasPassed = failures.length === 0
    counts[hasPassed ? 'passed' : 'failed'] += 1
    printLine(hasPassed ? ['green', 'ok  '] : ['red', 'FAIL'], ` ${name}`)
    for (const line of failures.flatMap((failure) => failure.split('\n'))) printLine(`     ${line}`)
  }

  for (const { path, missingEntries } of directories) {
    const failures = missingEntries.map((entry) => `lacks ${entry}`)
    reportResult(`${path} is a complete language`, failures)
  }
  for (const conversation of conversations) {
    reportResult(conversation.name, await checkConversation(conversation, createTestRouter))
  }
  printLine()
  printLine(`${counts.passed} passed, ${counts.failed} failed`)
  return counts.failed === 0 ? 0 : 1
}
