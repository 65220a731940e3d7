import type { HostEvent, Option, RoutingRequest } from '../../../wire.js'
import type { RoutingResponse, Transport } from '../../common/page-protocol.js'
import type { PendingTurn } from '../../conversation/conversation.js'
import type { TurnTicket } from '../../conversation/turn-queue.js'
import { ChatWriter } from './chat-writer.js'
import { executeDecision } from './execute-decision.js'
import { type Click, HostConversation } from './host-conversation.js'
import { type HostDecision, toHostDecision } from './host-decision.js'
import { preserveSuggestion, type ResultFields } from './host-result.js'
import type { HostContext, HostMessage, HostResult } from './host-types.js'
import type { Attempt, ResolvedOptions, TurnReport } from './options.js'
import { getLocationKey, readScreen } from './screen.js'
import { ServerFlag } from './server-flag.js'
import { createTransport, sendRequest } from './transport.js'

/** The number of chats whose state is cached. An evicted chat is restored from its `ctx`. */
const MAX_CONVERSATIONS = 8

/** The trigger of a turn: a message, a reported event, a click on an `answer` pill, or none of them. */
interface TurnInput {
  input?: string
  /** The chat's messages when `input` was sent, if the turn did not start immediately. */
  visibleMessages?: HostMessage[]
  event?: HostEvent
  answerId?: string
}

/** A decision to execute, or the reason why there is none. */
type TurnOutcome = { conversation: HostConversation } & (
  { status: 'decided'; decision: HostDecision; fields: ResultFields } | { status: 'disabled' | 'failed' | 'late' }
)

type Exchange = Attempt & (RoutingResponse | { error: unknown })

/** Runs the turns of one chat panel: reads the `ctx`, sends the request and executes the decision. */
export class TurnRunner<Context extends HostContext, Result extends HostResult> {
  readonly flag: ServerFlag
  private readonly transport: Transport
  private readonly pageLoadedAtMs = Date.now()
  /** Most recently used first. */
  private conversations: HostConversation[] = []
  private clicks: Click[] = []
  /** A remainder that the app is about to send, with the messages that were visible when the user typed it. */
  private forwarded: { text: string; visibleMessages: HostMessage[] } | undefined

  constructor(private readonly options: ResolvedOptions<Context, Result>) {
    // The flag belongs to the route, so it counts as on when `send` replaces the route.
    this.flag = new ServerFlag(options.send !== undefined, options.recheckMs, () => sendRequest({}, options))
    this.transport = createTransport(options, this.flag)
  }

  /** Routes `ctx.trimmedInput`, which was sent while `sentMessages` were visible. Returns `undefined` if the flag is off. */
  async routeMessage(ctx: Context, ticket: TurnTicket, sentMessages: HostMessage[]): Promise<ResultFields | undefined> {
    const input = ctx.trimmedInput
    const forwardedMessages = this.forwarded?.text === input ? this.forwarded.visibleMessages : undefined
    const visibleMessages = forwardedMessages ?? (ticket.wasQueued ? sentMessages : undefined)
    this.forwarded = undefined

    const outcome = await this.decide(ctx, { input, visibleMessages }, ticket)
    if (outcome.status === 'disabled') return undefined
    // Each of these results is `handled`, or the call site would send the message to the navigate API.
    if (outcome.status !== 'decided') {
      this.printNotExecuted(ctx, outcome, input)
      return { handled: true, tierLabel: `routing_${outcome.status}`, ...preserveSuggestion(ctx) }
    }
    if (outcome.decision.type === 'pass' && outcome.decision.reason === 'duplicate') {
      return { ...outcome.fields, handled: true, ...preserveSuggestion(ctx) }
    }
    return this.execute(ctx, outcome, visibleMessages ?? sentMessages)
  }

  /** Sends `event` and the pending events without a message, and executes the decision if there is one. */
  async reportEvent(ctx: Context, ticket: TurnTicket, event: HostEvent | undefined): Promise<ResultFields> {
    const outcome = await this.decide(ctx, { event }, ticket)
    if (outcome.status !== 'decided' || outcome.decision.type === 'pass') return {}
    const { decision } = outcome
    // An app with this callback lists the notes itself.
    if (decision.type === 'reply' && decision.reason === 'open_notes' && ctx.setNotesScopeFollowUpActive) return {}
    return this.execute(ctx, outcome, ctx.messages)
  }

  /** Routes a click on an `answer` pill. */
  async routeAnswer(ctx: Context, ticket: TurnTicket, pill: Option): Promise<void> {
    const outcome = await this.decide(ctx, { answerId: pill.id }, ticket)
    if (outcome.status === 'decided' && outcome.decision.type !== 'pass') await this.execute(ctx, outcome, ctx.messages)
    else this.printNotExecuted(ctx, outcome, pill.label)
  }

  /** Runs `legacy`, and reports the router's decision beside its result. No state is kept, since none is executed. */
  runShadow(ctx: Context): Promise<Result> {
    const exchange = (async () => {
      const conversation = new HostConversation(this.pageLoadedAtMs)
      return this.send(this.beginTurn(ctx, conversation, { input: ctx.trimmedInput }, []).request)
    })()
    const legacyResult = this.options.legacy(ctx)
    // The caller handles a rejection of `legacyResult`.
    Promise.all([exchange, legacyResult.catch(() => undefined)]).then(([response, legacy]) => {
      if ('error' in response) return this.reportError(response)
      this.flag.update(response.result)
      if (this.flag.isKnownEnabled) void this.reportTurn({ ...response, legacy })
    }, this.options.onError)
    return legacyResult
  }

  recordClick(pill: Option): void {
    this.clicks.push({ pill, timeMs: Date.now() })
  }

  /** Discards all state. The app's own router changes its lists unobserved, so they are restored from the next `ctx`. */
  clearConversations(): void {
    this.conversations = []
    this.clicks = []
  }

  private async decide(ctx: Context, turnInput: TurnInput, ticket: TurnTicket): Promise<TurnOutcome> {
    const conversation = this.getConversation(ctx)
    const turn = this.beginTurn(ctx, conversation, turnInput, this.clicks.splice(0))
    const response = await this.send(turn.request)

    if ('error' in response) {
      if ((response.error as { code?: unknown } | null | undefined)?.code === 'INVALID_STATE' && turn.request.state) {
        // The server now runs a release that cannot read this state.
        this.conversations = []
        return this.decide(ctx, turnInput, ticket)
      }
      conversation.rollback(turn, response.error)
      this.reportError(response)
      if (this.flag.isKnownEnabled) return { status: 'failed', conversation }
      this.flag.setEnabled(false)
      return { status: 'disabled', conversation }
    }

    const { request, roundTripMs, result, ranIn } = response
    this.flag.update(result)
    const decision = await toHostDecision(result.decision, ctx, this.options)
    const isEnabled = this.flag.isKnownEnabled
    const late = isEnabled && (ticket.isCancelled() || hasNavigated(ctx))
    if (this.options.onTurn) void this.reportTurn({ request, roundTripMs, result, ranIn, late })
    if (!isEnabled || late) {
      conversation.rollback(turn)
      return { status: late ? 'late' : 'disabled', conversation }
    }

    conversation.commit(turn, result.state)
    conversation.recordDecision(result.decision)
    const { handled, handledByTier, tierLabel } = result
    return { status: 'decided', conversation, decision, fields: { handled, handledByTier, tierLabel } }
  }

  private beginTurn(ctx: Context, conversation: HostConversation, turnInput: TurnInput, clicks: Click[]): PendingTurn {
    const { input, visibleMessages, event, answerId } = turnInput
    conversation.sync(ctx, { clicks, event, input })
    const { snapshot, uiContext, sessionState } = readScreen(ctx, this.options.buildTurnSnapshot?.())
    const fields: RoutingRequest = {
      input,
      messageId: input === undefined ? undefined : ctx.messageId,
      precedesQuestion: visibleMessages && conversation.hasQuestionAfter(visibleMessages),
      snapshot,
      uiContext,
      sessionState,
      nowMs: Date.now(),
      locale: ctx.locale ?? this.options.locale,
      explain: this.options.explain,
    }
    return answerId === undefined ? conversation.beginTurn(fields) : conversation.beginClick(answerId, fields)
  }

  private async send(request: RoutingRequest): Promise<Exchange> {
    const startMs = performance.now()
    try {
      const { result, ranIn } = await this.transport(request)
      return { request, roundTripMs: performance.now() - startMs, result, ranIn }
    } catch (error) {
      return { request, roundTripMs: performance.now() - startMs, error }
    }
  }

  private async execute(
    ctx: Context,
    { conversation, decision, fields }: Extract<TurnOutcome, { status: 'decided' }>,
    visibleMessages: HostMessage[],
  ): Promise<ResultFields> {
    const { options } = this
    const forwardRemainder = (text: string): boolean => {
      if (!ctx.sendMessage) return false
      this.forwarded = { text, visibleMessages }
      // Not awaited, because that message is queued behind this turn.
      void ctx.sendMessage(text)
      return true
    }
    const writer = new ChatWriter(ctx, conversation, options)
    return { ...fields, ...(await executeDecision(decision, { ctx, writer, options, forwardRemainder })) }
  }

  private printNotExecuted(ctx: Context, { status, conversation }: TurnOutcome, text: string): void {
    const writer = new ChatWriter(ctx, conversation, this.options)
    if (status === 'failed') writer.printFailure()
    else writer.printSkipped(text)
  }

  private getConversation(ctx: Context): HostConversation {
    const { conversations } = this
    const index = conversations.findIndex((conversation) => conversation.matchesChat(ctx))
    const conversation = conversations[index] ?? new HostConversation(this.pageLoadedAtMs)
    if (index >= 0) conversations.splice(index, 1)
    if (conversations.unshift(conversation) > MAX_CONVERSATIONS) conversations.pop()
    return conversation
  }

  private reportError({ error, request, roundTripMs }: Attempt & { error: unknown }): void {
    this.options.onError(error, { request, roundTripMs })
  }

  private async reportTurn(report: TurnReport<Result>): Promise<void> {
    try {
      await this.options.onTurn?.(report)
    } catch (error) {
      this.options.onError(error)
    }
  }
}

/** Whether the user has navigated since `ctx` was captured. */
function hasNavigated(ctx: HostContext): boolean {
  return ctx.current !== undefined && getLocationKey(ctx.current()) !== getLocationKey(ctx)
}
