import { createInterface } from 'node:readline'
import { parseArgs } from 'node:util'
import type { Decision } from '../../wire.js'
import { getDefaultRouter } from '../node/default-router.js'
import { describeDecision, describeExplanation, formatFields } from '../testing/format-result.js'
import { HostSimulator } from '../testing/host-simulator.js'
import { readScreen } from '../testing/read-conversations.js'
import type { Screen } from '../testing/schema.js'
import { printLine, type Span, UsageError } from './terminal.js'

const SAMPLE_SCREEN: Screen = {
  panels: ['Navigator', 'Links Panel E', 'Widget Manager'],
  lists: { 'Links Panel D': ['summary144', 'summary155', 'summary166'], Recent: ['Garden', 'Tax 2025', 'Tax 2026'] },
  focus: 'Links Panel D',
}
const SAMPLE_OPTIONS = ['Research', 'Sprint Board', 'Budget Plan']
const HELP = 'Type a message. To act as the app: /show A, B, C   /click LABEL   /focus TITLE   /wait SECONDS   /quit'

/** `chat-arbiter chat [--locale CODE] [SCREEN_FILE]` */
export async function runChatCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: { locale: { type: 'string' } }, allowPositionals: true })
  if (positionals.length > 1) throw new UsageError('chat takes one screen file at most')
  const [path] = positionals
  const screen = path === undefined ? SAMPLE_SCREEN : readScreen(path)
  const host = new HostSimulator({ screen, locale: values.locale })
  // An empty request validates the locale and the screen before the first message.
  await getDefaultRouter().dispatchRouting(host.createRequest(null))

  printLists(screen)
  if (path === undefined) showOptions(host, SAMPLE_OPTIONS)
  printLine(['dim', HELP])

  const readline = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' })
  const showPrompt = (): unknown => process.stdin.isTTY && readline.prompt()
  showPrompt()
  for await (const line of readline) {
    const [, command, argument = ''] = /^\/(\w*)\s*(.*)/.exec(line) ?? []
    if (command === 'quit') break
    if (command === undefined) await routeMessage(host, line)
    else runSlashCommand(host, command, argument.trim())
    showPrompt()
  }
  readline.close()
  return 0
}

function printLists({ lists, focus }: Screen): void {
  for (const [title, items] of Object.entries(lists ?? {})) {
    const labels = items.map((item) => (typeof item === 'string' ? item : item.label))
    printLine(`${title}${title === focus ? ' (focused)' : ''}: ${labels.join(', ')}`)
  }
}

async function routeMessage(host: HostSimulator, input: string): Promise<void> {
  const result = await getDefaultRouter().dispatchRouting({ ...host.createRequest(input), explain: true })
  host.applyResult(result)
  printDecision(result.decision)
  for (const line of formatFields(describeExplanation(result))) printLine(['dim', line])
}

function runSlashCommand(host: HostSimulator, command: string, argument: string): void {
  const findMatch = (names: string[]): string | undefined =>
    names.find((name) => name.toLowerCase() === argument.toLowerCase())
  switch (command) {
    case 'show':
      if (!argument) return printLine('/show needs labels, with commas between them.')
      return showOptions(host, argument.split(/\s*,\s*/))
    case 'click': {
      const label = findMatch(host.optionLabels)
      const isClicked = label !== undefined && host.clickOption(label)
      return printLine(isClicked ? `The app runs ${label}.` : `There is no pill "${argument}".`)
    }
    case 'focus': {
      const focus = findMatch(host.listTitles)
      if (argument && !focus) return printLine(`There is no list "${argument}".`)
      host.updateScreen({ focus })
      return printLine(focus ? `${focus} has the focus.` : 'No widget has the focus.')
    }
    case 'wait': {
      const seconds = Number(argument)
      if (!Number.isFinite(seconds) || seconds <= 0) return printLine('/wait needs a number of seconds.')
      host.advanceClock(seconds)
      return printLine(`${argument} seconds pass.`)
    }
    default:
      return printLine(HELP)
  }
}

function showOptions(host: HostSimulator, labels: string[]): void {
  host.showOptions(labels)
  printLine('The app shows', ...labels.flatMap(formatPill))
}

function printDecision(decision: Decision): void {
  if (decision.type === 'reply') printLine(decision.message)
  else if (decision.type === 'clarify')
    printLine(decision.message, ...decision.options.flatMap(({ label }) => formatPill(label)))
  else printLine([decision.type === 'pass' ? 'cyan' : 'green', describeDecision(decision)])
}

const formatPill = (label: string): Span[] => [' ', ['cyan', `[${label}]`]]
