// Runs conversation-file steps, so that a failure can be reported as a conversation.
import assert from 'node:assert/strict'
import { describeDecision } from '../../../dist/testing/format-result.js'
import { listExecutedItems } from '../../../dist/testing/executed-items.js'
import { HostSimulator } from '../../../dist/testing/host-simulator.js'
import { createRouter } from '../../../dist/index.js'

let lastModelCandidates

/** Always selects with confidence 1, and occasionally returns an id that is not a candidate. */
async function pickArbitrarily({ userInput, candidates }) {
  lastModelCandidates = candidates
  const choiceId = candidates[userInput.length % (candidates.length + 1)]?.id ?? 'made up'
  return { decision: 'select', choiceId, confidence: 1 }
}

/** Declares one command of each kind: batch, destructive and with text. */
export const createCommandSettings = ({ declared }) => ({
  stash: { phrases: [declared.many], many: true },
  shred: { phrases: [declared.destructive], many: true, destructive: true },
  scribble: { phrases: [declared.text], text: true },
})

/** Returns a chat factory for each router config. Each factory takes the chat's initial steps. */
export function createChatFactories(language) {
  const commands = createCommandSettings(language)
  const createFactory = (config) => {
    const router = createRouter(config)
    return (...steps) => new ScriptedChat(router, language.code).runSteps(steps.flat())
  }
  return {
    startWithRandomPicker: createFactory({ commands, picker: pickArbitrarily }),
    startWithoutModel: createFactory({ commands, model: false }),
    startWithoutCommands: createFactory({ picker: pickArbitrarily }),
  }
}

class ScriptedChat {
  steps = []
  /** The app's latest list. */
  shownOptions = []
  /** The visible pills: the app's, or those of the last clarification. */
  pills = []
  #pendingClearEvents = []

  constructor(router, locale) {
    this.router = router
    this.host = new HostSimulator({ locale })
  }

  async runSteps(steps) {
    for (const step of steps) await this.runStep(step)
    return this
  }

  /** Returns the turn if the step has `say`. Extra keys: `click` is a pill index, and `clear` removes the pills. */
  async runStep({ click, say, ...step }) {
    if (step.screen) this.host.updateScreen(step.screen)
    if (step.wait) this.host.advanceClock(step.wait)
    if (step.show) {
      this.host.showOptions(step.show, step)
      this.shownOptions = this.pills = this.host.createRequest(null).events.at(-1).options
    }
    if (step.clear) this.#pendingClearEvents = [{ type: 'options_cleared' }]
    const clickedLabel = this.pills[click % this.pills.length]?.label
    if (clickedLabel !== undefined) this.host.clickOption(clickedLabel)
    const turn = say === undefined ? undefined : await this.preview(say, {}, { ...step, click: clickedLabel })
    this.steps.push({ ...step, click: clickedLabel, say })
    if (!turn) return undefined
    this.host.applyResult(turn.result)
    this.#pendingClearEvents = []
    if (turn.decision.type === 'clarify') this.pills = turn.decision.options
    return turn
  }

  sendMessage(input) {
    return this.runStep({ say: input })
  }

  /** Routes `input` in the current state, without advancing the chat. */
  async preview(input, fields, step) {
    const baseRequest = this.host.createRequest(input)
    const request = { ...baseRequest, events: [...baseRequest.events, ...this.#pendingClearEvents], ...fields }
    lastModelCandidates = undefined
    const result = await this.router.dispatchRouting(request)
    const { decision } = result
    const steps = [...this.steps, { ...step, say: input }]
    const executedLabels = listExecutedItems(decision)?.map(({ label }) => label) ?? []
    return {
      request,
      result,
      decision,
      /** The labels that were executed, or that a declared command targets. */
      executedLabels,
      /** `executedLabels`, or the target that the app will act on. */
      affectedLabels: decision.target ? [decision.target.label] : executedLabels,
      /** The candidates, if the model was called. */
      modelCandidates: lastModelCandidates,
      expect(condition, failureDescription) {
        if (condition) return
        const decisionSource = `${result.tierLabel}, ${result.provenance}`
        assert.fail(
          `${JSON.stringify(input)} ${failureDescription}: ${describeDecision(decision)} (${decisionSource})\n  ${JSON.stringify(steps)}`,
        )
      },
    }
  }
}
