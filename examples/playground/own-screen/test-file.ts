// Writes a chat in the format of docs/conversations.md, from what the router was sent and what it answered.
import type { Decision, HostEvent, Option, RoutingResult } from 'chat-arbiter'
import type { TurnReport } from 'chat-arbiter/client'
import { Document, isScalar, visit } from 'yaml'
import type { Turn } from '../chat/log'
import type { OwnList } from './list'

type Step = Record<string, unknown>

/** Shorter pauses are added up, to keep the file short. Nothing in a chat lapses that quickly. */
const MIN_WAIT_MS = 60_000

const TRUNCATION_COMMENT =
  ' The chat went on with something that a file cannot script, such as a click on one of two equal labels.'

/** Gives nothing until a message has been answered, since a file must expect something. */
export function createTestFile({ prompt, locale }: OwnList, turns: Turn[]): string | undefined {
  const script = new Script()
  // The events of a failed or cancelled request were resent with the next one.
  const isComplete = turns.every((turn) => 'error' in turn || turn.late || script.add(turn))
  if (!script.steps.some((step) => 'say' in step)) return undefined

  const conversation = { name: prompt.trim() || 'my list', locale, steps: script.steps }
  const file = new Document([conversation], { aliasDuplicateObjects: false })
  visit(file, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) })
  if (!isComplete) file.comment = TRUNCATION_COMMENT
  return file.toString({ defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', lineWidth: 100 })
}

class Script {
  readonly steps: Step[] = []
  /** Newest first, which is how a file's `click` looks for a label. */
  private pills: Option[] = []
  private clockMs: number | undefined
  /** Whether a confirmation or a clarifier may be open. A dropped message affects nothing else. */
  private hasOpenQuestion = false

  /** False when a file has no way to say what happened. */
  add({ request: { input = null, events, nowMs, precedesQuestion }, result }: TurnReport): boolean {
    const { decision } = result
    if (precedesQuestion || (decision.type === 'pass' && decision.reason === 'disabled')) return false
    if (!(events ?? []).every((event) => this.addEvent(event))) return false
    if (input === null && decision.type === 'pass') return true
    this.waitUntil(nowMs)
    this.steps.push({ say: input, model: createModelScript(result), ...createExpectations(decision) })
    this.hasOpenQuestion ||= decision.type === 'clarify'
    if (decision.type === 'clarify') this.pills = [...decision.options, ...this.pills]
    return true
  }

  private addEvent(event: HostEvent): boolean {
    if (event.type === 'options_shown' && !event.turnsAgo && (event.standing ?? 'active') === 'active') {
      const { options, prompt, multiple, modal, atMs } = event
      this.waitUntil(atMs)
      this.steps.push({
        show: options.map(toScriptedOption),
        prompt,
        multiple: multiple || undefined,
        modal: modal || undefined,
      })
      this.pills = [...options, ...this.pills]
      this.hasOpenQuestion = modal === true
      return true
    }
    if (event.type === 'message_dropped') return !this.hasOpenQuestion
    if (event.type === 'assistant_message') {
      this.steps.push({ assistant: event.text })
      return true
    }
    const clicked = event.type === 'option_clicked' && this.pills.find(({ id }) => id === event.optionId)
    if (!clicked || this.pills.find(({ label }) => label === clicked.label) !== clicked) return false
    this.steps.push({ click: clicked.label })
    return true
  }

  private waitUntil(atMs: number | null | undefined): void {
    if (!atMs) return
    this.clockMs ??= atMs
    if (atMs - this.clockMs < MIN_WAIT_MS) return
    this.steps.push({ wait: Math.round((atMs - this.clockMs) / 1000) })
    this.clockMs = atMs
  }
}

const toScriptedOption = ({ label, sublabel, role }: Option) => (sublabel || role ? { label, sublabel, role } : label)
const getLabels = (options: Option[]): string[] => options.map(({ label }) => label)

function createExpectations(decision: Decision): Step {
  switch (decision.type) {
    case 'select_option':
      return { executes: decision.option.label, remainder: decision.remainder }
    case 'select_options':
      return { executes: getLabels(decision.options) }
    case 'clarify':
      return { reason: decision.reason, pills: getLabels(decision.options) }
    case 'reply':
      return { reason: decision.reason }
    case 'pass':
      return { passes: decision.reason, target: decision.target?.label }
    default:
      throw new Error(`a screen with one list cannot give the decision ${decision.type}`)
  }
}

/** A file's model is scripted, to do as the real one did. */
function createModelScript({ trace, decision }: RoutingResult): unknown {
  if (!trace.some(({ event }) => event === 'grounding_llm_called')) return undefined
  const pick = trace.find((traced) => traced.event === 'grounding_llm_select')
  const [option] = 'option' in decision ? [decision.option] : 'options' in decision ? decision.options : []
  return pick && option ? { picks: option.label } : 'abstains'
}
