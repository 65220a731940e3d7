import type { Decision, HostEvent, Option, RoutingRequest, RoutingResult, RoutingState } from '../../wire.js'
import { ArbiterError } from '../common/errors.js'
import { serialize } from '../common/json.js'
import type { Router } from '../router/router.js'
import { Conversation, type PendingTurn } from './conversation.js'
import { isAnswerOption, toDecision } from './option-decision.js'
import { SnapshotClock } from './snapshot-clock.js'
import { TurnQueue } from './turn-queue.js'

/** The serialized form of a `Chat`. It is plain JSON: store it unchanged. */
export interface SavedChat {
  state?: RoutingState
  /** The events that the router has not received yet. */
  events: HostEvent[]
  /** The app's options, while they are clickable. */
  list?: { options: Option[]; multiple?: boolean }
  /** The options of the router's last question, while they are clickable. */
  asked?: Option[]
}

/** The part of a request that the app supplies, such as the screen, the locale, the clock and `messageId`. */
export type ChatContext = Omit<RoutingRequest, 'input' | 'state' | 'events'>

/** The properties of a list that the app shows, such as its `prompt`. */
export type ListDetails = Omit<Extract<HostEvent, { type: 'options_shown' }>, 'type' | 'options'>

type ClickableOptions = Pick<SavedChat, 'list' | 'asked'>

/**
 * One user's conversation with a router. Messages and clicks are routed in order, and each is bound to the question
 * that was visible when it was sent.
 */
export class Chat {
  private readonly router: Pick<Router, 'dispatchRouting'>
  private readonly conversation: Conversation
  private readonly clock = new SnapshotClock()
  private readonly queue = new TurnQueue()
  private clickable: ClickableOptions
  private questionCount = 0

  /** Starts a chat, or resumes one from its parsed JSON. Throws `INVALID_STATE` if `saved` is not a `SavedChat`. */
  constructor(router: Pick<Router, 'dispatchRouting'>, saved?: SavedChat | null) {
    const { state, events, list, asked }: SavedChat = saved ?? { events: [] }
    if (!Array.isArray(events)) {
      throw new ArbiterError('INVALID_STATE', 'invalid state: expected a saved chat, parsed from its JSON')
    }
    this.router = router
    this.conversation = new Conversation(state, events)
    this.clickable = { list, asked }
  }

  /** Records that the app shows its own options, not a clarifier's. The arguments are copied, and must be JSON. */
  show(options: Option[], details: ListDetails = {}): void {
    const json = serialize({ type: 'options_shown', options, atMs: Date.now(), ...details }, 'request')
    const event: Extract<HostEvent, { type: 'options_shown' }> = JSON.parse(json)
    this.conversation.addEvent(event)
    this.clickable = { list: { options: event.options, multiple: event.multiple } }
    this.questionCount++
  }

  /** Records that the app has removed its options. */
  clear(): void {
    this.conversation.addEvent({ type: 'options_cleared' })
    this.clickable = {}
  }

  /** Records that the app printed `text`, other than a decision's message or a list's `prompt`. */
  addAssistantMessage(text: string): void {
    if (typeof text !== 'string') throw new ArbiterError('INVALID_REQUEST', 'invalid request: text: expected a string')
    this.conversation.addEvent({ type: 'assistant_message', text })
  }

  /** Discards every list and question, as when the user clears the chat. */
  reset(): void {
    this.conversation.reset()
    this.clickable = {}
  }

  /** Routes a message. */
  send(input: string, context?: ChatContext): Promise<RoutingResult> {
    const questionCountAtSend = this.questionCount
    return this.queue.run(() => {
      const precedesQuestion = this.questionCount !== questionCountAtSend || context?.precedesQuestion
      const nowMs = this.clock.getNowMs(context ?? undefined)
      const turn = this.conversation.beginTurn({ ...context, input, precedesQuestion, nowMs })
      return this.routeTurn(turn, (result) => {
        this.applyDecision(result.decision)
        return result
      })
    })
  }

  /** Routes a click. Resolves to `undefined` if the option is no longer clickable, or was replaced after the click. */
  click(optionId: string, context?: ChatContext): Promise<Decision | undefined> {
    const option = this.findOption(optionId)
    return this.queue.run(async () => {
      // Compared by identity, because the next question may reuse the id.
      if (!option || !this.listOptions().includes(option)) return undefined
      const { list } = this.clickable
      const isAppOption = list?.options.some(({ id }) => id === optionId) === true
      const nowMs = this.clock.getNowMs(context ?? undefined)
      return this.routeTurn(this.conversation.beginClick(optionId, { ...context, nowMs }), (result) => {
        const isPermitted = result.decision.type === 'pass' && result.decision.reason === 'no_input'
        const mayExecute = isPermitted && !isAnswerOption(option)
        const decision = mayExecute ? toDecision(option, { multiple: isAppOption && list.multiple }) : result.decision
        if (mayExecute) this.setClickable(isAppOption ? {} : { list })
        else this.applyDecision(decision)
        return decision
      })
    })
  }

  toJSON(): SavedChat {
    return { ...this.conversation.toJSON(), ...this.clickable }
  }

  private listOptions(): Option[] {
    return [...(this.clickable.asked ?? []), ...(this.clickable.list?.options ?? [])]
  }

  private findOption(optionId: string): Option | undefined {
    return this.listOptions().find(({ id }) => id === optionId)
  }

  private async routeTurn<Value>(turn: PendingTurn, onResult: (result: RoutingResult) => Value): Promise<Value> {
    let result: RoutingResult
    try {
      result = await this.router.dispatchRouting(turn.request)
    } catch (error) {
      this.conversation.rollback(turn, error)
      throw error
    }
    this.conversation.commit(turn, result.state)
    return onResult(result)
  }

  private applyDecision(decision: Decision): void {
    if (decision.type === 'clarify') this.questionCount++
    this.setClickable(getClickableOptions(decision, this.clickable))
  }

  private setClickable(clickable: ClickableOptions): void {
    // A list that the app showed or removed during the turn is newer than the turn's decision.
    const isSuperseded = this.conversation.pendingEvents.some(({ type }) => type !== 'assistant_message')
    if (!isSuperseded) this.clickable = clickable
  }
}

/** Returns the options that remain clickable after `decision`. */
function getClickableOptions(decision: Decision, { list, asked }: ClickableOptions): ClickableOptions {
  switch (decision.type) {
    case 'clarify':
      return { list, asked: decision.options }
    case 'select_option':
    case 'select_options':
      return {}
    case 'reply':
      return decision.reason === 'stopped' || decision.reason === 'declined' ? {} : { list }
    case 'pass':
      return { list, asked }
    default:
      return { list }
  }
}
