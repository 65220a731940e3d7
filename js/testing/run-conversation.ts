import type { RoutingRequest, RoutingResult } from '../../wire.js'
import type { RouterConfig } from '../router/config.js'
import type { Router } from '../router/router.js'
import { findFailedExpectations } from './expectations.js'
import { describeDecision, describeExplanation, formatFields } from './format-result.js'
import { HostSimulator } from './host-simulator.js'
import type { LocatedStep, ScriptedConversation } from './read-conversations.js'
import { ScriptedModel } from './scripted-model.js'

/** Routes one of a step's messages. */
export type RouteMessage = (request: RoutingRequest, step: LocatedStep) => Promise<RoutingResult>

/** Creates the router that a conversation runs on, with the signature of `createRouter`. */
export type RouterFactory = (config: RouterConfig) => Router | Promise<Router>

/** A step that cannot be performed. The message starts with the step's location. */
class StepError extends Error {}

/** Plays a conversation's steps. When a step has several messages, each starts from the same state and the first continues. */
export async function playConversation(conversation: ScriptedConversation, route: RouteMessage): Promise<void> {
  const host = new HostSimulator(conversation)
  for (const step of conversation.steps) {
    if (step.screen) host.updateScreen(step.screen)
    if (step.wait) host.advanceClock(step.wait)
    if (step.assistant !== undefined) host.addAssistantMessage(step.assistant)
    if (step.show) host.showOptions(step.show, step)
    if (step.click !== undefined && !host.clickOption(step.click)) {
      throw new StepError(`${step.location}\n  there is no pill ${JSON.stringify(step.click)} to click`)
    }
    if (step.say === undefined) continue
    const results: RoutingResult[] = []
    for (const input of [step.say].flat()) {
      results.push(await route({ ...host.createRequest(input), precedesQuestion: step.precedesQuestion }, step))
    }
    host.applyResult(results[0] as RoutingResult)
  }
}

/** Checks a conversation against its expectations. Returns one report for each failure in its first failing step. */
export async function checkConversation(
  conversation: ScriptedConversation,
  createRouter: RouterFactory,
): Promise<string[]> {
  const reports: string[] = []
  let failedStep: LocatedStep | undefined
  let location = conversation.name
  let routerWithoutModel: Router | undefined

  const checkMessage: RouteMessage = async (request, step) => {
    // Later steps would fail for the same reason.
    if (failedStep && failedStep !== step) throw new StepError()
    location = step.location
    const model = new ScriptedModel(step.model)
    const config = { ...conversation.settings, ...model.routerConfig }
    const router = step.model ? await createRouter(config) : (routerWithoutModel ??= await createRouter(config))
    const result = await router.dispatchRouting({ ...request, explain: true })
    const failures = [...findFailedExpectations(step, result), ...model.findFailedExpectations()]
    if (failures.length > 0) {
      failedStep = step
      reports.push(formatReport(step, request, failures, result))
    }
    return result
  }

  try {
    await playConversation(conversation, checkMessage)
  } catch (error) {
    const { message } = error as Error
    if (!failedStep) reports.push(error instanceof StepError ? message : `${location}\n  ${message}`)
  }
  return reports
}

function formatReport(step: LocatedStep, { input }: RoutingRequest, failures: string[], result: RoutingResult): string {
  const lines = formatFields([
    ['message', JSON.stringify(input)],
    ['expected', failures.join(', ')],
    ['decision', describeDecision(result.decision)],
    ...describeExplanation(result),
  ])
  return [step.location, ...lines].join('\n')
}
