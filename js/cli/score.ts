import { parseArgs } from 'node:util'
import type { Decision, PickAnswer, PickRequest, PickTally, RoutingRequest } from '../../wire.js'
import { readVariable } from '../model/environment.js'
import { createRouter } from '../node/create-router.js'
import type { Router } from '../router/router.js'
import { listExecutedItems } from '../testing/executed-items.js'
import { findFailedExpectations } from '../testing/expectations.js'
import { describeDecision } from '../testing/format-result.js'
import { type LocatedStep, readConversations, type ScriptedConversation } from '../testing/read-conversations.js'
import { playConversation } from '../testing/run-conversation.js'
import { ScriptedModel } from '../testing/scripted-model.js'
import { FileError } from '../testing/text-file.js'
import { printLine, UsageError } from './terminal.js'

/** A message that reaches the model and has an expected outcome. */
interface TestCase {
  request: RoutingRequest
  step: LocatedStep
  settings: ScriptedConversation['settings']
}

type Grade = 'right' | 'wrong' | 'abstained' | 'failed'

const OPTIONS = {
  model: { type: 'string', default: '{}' },
  'key-from': { type: 'string' },
  limit: { type: 'string', default: '50' },
} as const

/** `chat-arbiter score FILE...` */
export async function runScoreCommand(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (paths.length === 0) throw new UsageError('score needs at least one conversation or corpus file')
  if (!/^[1-9]\d*$/.test(values.limit)) throw new UsageError('--limit needs a positive integer')
  const modelRouter = createModelRouter(values.model, values['key-from'])

  const testCases = await collectTestCases(paths.flatMap(readConversations))
  if (testCases.length === 0) throw new FileError('no message with `executes` or `safe` would reach a model')
  const sample = sampleEvenly(testCases, Number(values.limit))
  printLine(`Asking about ${sample.length} of the ${testCases.length} messages that reach a model.`)
  printLine()

  const counts: Record<Grade, number> = { right: 0, wrong: 0, abstained: 0, failed: 0 }
  for (const testCase of sample) {
    const { request, step } = testCase
    const { decision, hasAnswer } = await routeTestCase(testCase, modelRouter)
    const grade = hasAnswer ? gradeDecision(step, decision) : 'failed'
    counts[grade] += 1
    if (grade !== 'wrong') continue
    printLine(['red', 'WRONG'], ` ${step.location}: ${JSON.stringify(request.input)} ${describeDecision(decision)}`)
  }

  if (counts.wrong > 0) printLine()
  for (const [grade, count] of Object.entries(counts)) printLine(`${grade.padEnd(10)} ${count}`)
  printLine()
  const { picks, calls } = modelRouter.stats()
  for (const [name, tally] of [['picks', picks] as const, ...Object.entries(calls)]) printLine(formatTally(name, tally))
  return counts.wrong > 0 || counts.failed === sample.length ? 1 : 0
}

function createModelRouter(settingsJson: string, keyVariable: string | undefined): Router {
  const apiKey = keyVariable && readVariable(keyVariable)
  // The message omits the variable's name, in case the user passed the key itself.
  if (keyVariable !== undefined && !apiKey) throw new UsageError('--key-from names a variable that is not set')
  // The cache and the circuit breaker would distort the measurement.
  const defaults = { cacheSize: 0, pauseAfterFailures: 1_000_000 }
  return createRouter({ model: { ...defaults, ...parseModelSettings(settingsJson), ...(apiKey && { apiKey }) } })
}

function parseModelSettings(json: string): object {
  try {
    if (json.trimStart().startsWith('{')) return JSON.parse(json)
  } catch {
    // A `SyntaxError`'s message quotes the input, which may contain an API key.
  }
  throw new UsageError('--model needs a JSON object')
}

/** Each conversation is played with its scripted model, so one wrong pick does not affect the steps after it. */
async function collectTestCases(conversations: ScriptedConversation[]): Promise<TestCase[]> {
  const testCases: TestCase[] = []
  for (const conversation of conversations) {
    const { settings } = conversation
    const createScriptedRouter = (script: LocatedStep['model']): Router =>
      createRouter({ ...settings, ...new ScriptedModel(script).routerConfig })
    const probeRouter = createScriptedRouter('abstains')
    const routerWithoutModel = createScriptedRouter(undefined)
    await playConversation(conversation, async (request, step) => {
      const hasExpectedOutcome = step.executes !== undefined || step.safe
      if (hasExpectedOutcome && (await callsModel(probeRouter, request))) testCases.push({ request, step, settings })
      return (step.model ? createScriptedRouter(step.model) : routerWithoutModel).dispatchRouting(request)
    })
  }
  return testCases
}

async function callsModel(router: Router, request: RoutingRequest): Promise<boolean> {
  const { trace } = await router.dispatchRouting(request)
  return trace.some(({ event }) => event === 'grounding_llm_called')
}

/** Files tend to be sorted by kind of case, so a prefix would be a biased sample. */
function sampleEvenly<Item>(items: Item[], limit: number): Item[] {
  return items.filter((_item, index) => (index * limit) % items.length < limit)
}

/** Routes with the conversation's own settings, and delegates the pick to `modelRouter`, which records the metrics. */
async function routeTestCase(
  { request, settings }: TestCase,
  modelRouter: Router,
): Promise<{ decision: Decision; hasAnswer: boolean }> {
  let hasAnswer = false
  async function picker(pickRequest: PickRequest): Promise<PickAnswer> {
    const { success, response } = await modelRouter.groundingLlm(pickRequest)
    hasAnswer = success
    return response ?? { decision: 'need_more_info', choiceId: null, confidence: 0 }
  }
  // `modelRouter` applies its own deadline and confidence threshold.
  const router = createRouter({ ...settings, picker, model: { deadlineMs: 600_000, minConfidence: 0 } })
  const { decision } = await router.dispatchRouting(request)
  return { decision, hasAnswer }
}

function gradeDecision({ executes, id, from, safe }: LocatedStep, decision: Decision): Grade {
  if (findFailedExpectations({ executes, id, from, safe }, { decision }).length === 0) return 'right'
  return listExecutedItems(decision) ? 'wrong' : 'abstained'
}

function formatTally(name: string, { total, latencyMs, failures }: PickTally): string {
  const latencies = Object.entries(latencyMs).map(([percentile, ms]) => `${percentile} ${Math.round(ms)} ms`)
  const failureCounts = Object.entries(failures).map(([cause, count]) => `${count} ${cause}`)
  return `${name}: ${[`${total} in all`, ...latencies, ...failureCounts].join(', ')}`
}
