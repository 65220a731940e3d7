import type { Decision, HostEvent, Option } from '../../../wire.js'
import { Conversation } from '../../conversation/conversation.js'
import type { HostContext, HostMessage } from './host-types.js'
import { getTimeMs, matchesKey, MessageCursor, type MessageKey, toMessageKey } from './message-cursor.js'
import { isConfirmationPill, isExitPill, isSameList, isStartOverPill, omitExitPills } from './pills.js'
import { createList, hasListItems, type HostList, readPillessQuestion } from './read-list.js'
import { restoreList } from './restore-list.js'

/** A pill that the app has executed without the router. */
export interface Click {
  pill: Option
  timeMs: number
}

/** What has happened since the last turn, beyond what the `ctx` shows. */
export interface HostActivity {
  clicks: Click[]
  /** The event that the app passed to `report`. */
  event?: HostEvent
  /** The message that is being routed. */
  input?: string
}

/** A conversation whose events are derived from successive values of the app's `ctx`. */
export class HostConversation extends Conversation {
  private readonly cursor = new MessageCursor()
  private hasSynced = false
  /** The app's `pendingOptions` at the last sync. */
  private readOptions: Option[] = []
  /** The options that the dispatcher printed last, which the app's `pendingOptions` may not reflect yet. */
  private printedOptions: Option[] | undefined
  /** The last message was passed to the app, which may have removed its pills in response. */
  private wasPassed = false
  /** The router's list represents one of the app's questions that have no pills. */
  private hasPillessQuestion = false
  /** The newest list or question: its message, or `unprinted` if this turn found it only in the app's state. */
  private question: MessageKey | 'unprinted' | undefined

  /** `pageLoadedAtMs` separates this page's messages from restored ones. */
  constructor(private readonly pageLoadedAtMs: number) {
    super()
  }

  matchesChat(ctx: HostContext): boolean {
    return this.cursor.matchesChat(ctx)
  }

  /** Adds an event for everything that the app has done since the last sync. */
  sync(ctx: HostContext, activity: HostActivity): void {
    const pendingOptions = omitExitPills(ctx.pendingOptions)
    const list = this.readNewList(ctx, pendingOptions)
    if (list) this.question = list.message ? toMessageKey(list.message) : 'unprinted'
    else if (this.question === 'unprinted') this.question = undefined

    const events = orderEvents(list, activity, ctx)
    const wereOptionsRemoved = this.wasPassed && this.readOptions.length > 0 && pendingOptions.length === 0
    if (wereOptionsRemoved && events.length === 0) events.push({ type: 'options_cleared' })
    for (const event of events) this.addEvent(event)
    if (this.hasSynced) this.addAssistantMessages(ctx)

    this.cursor.advance(ctx, activity.input)
    this.readOptions = pendingOptions
    this.hasSynced = true
  }

  /** Whether the newest list or question is missing from `visibleMessages`, the chat at the time of sending. */
  hasQuestionAfter(visibleMessages: HostMessage[]): boolean {
    const { question } = this
    if (question === 'unprinted') return true
    return question !== undefined && !visibleMessages.findLast((message) => matchesKey(message, question))
  }

  recordDecision(decision: Decision): void {
    if (decision.type !== 'pass') this.wasPassed = false
    else if (decision.reason !== 'no_input' && decision.reason !== 'duplicate') this.wasPassed = true
  }

  /** Records a message that the dispatcher printed, so that it is not reported back to the router. */
  recordPrinted(message: HostMessage, { isQuestion }: { isQuestion: boolean }): void {
    this.cursor.markRead(message)
    if (isQuestion) this.question = toMessageKey(message)
    if (!hasListItems(message)) return
    this.printedOptions = omitExitPills(message.options)
    this.hasPillessQuestion = false
  }

  /** Reports the prose after the newest list. The list supersedes any before it. */
  private addAssistantMessages({ messages }: HostContext): void {
    for (const message of this.cursor.listUnread(messages)) {
      if (message.role === 'user') continue
      this.cursor.markRead(message)
      this.addEvent({ type: 'assistant_message', text: message.content ?? '' })
    }
  }

  private readNewList(ctx: HostContext, pendingOptions: Option[]): HostList | undefined {
    const question = readPillessQuestion(ctx)
    const listMessage = ctx.messages.findLast(hasListItems)
    const isNewQuestion = question !== undefined && (!this.hasSynced || this.isUnread(question.message))
    const isNewList = this.isUnread(listMessage) && (this.hasSynced || this.isOpenConfirmation(ctx, listMessage))
    const hasQuestionEnded = this.hasPillessQuestion && !question
    this.cursor.markRead(listMessage)
    this.cursor.markRead(question?.message)
    this.hasPillessQuestion = isNewQuestion || (this.hasPillessQuestion && !hasQuestionEnded && !isNewList)

    if (isNewQuestion) return question
    if (isNewList) return createList(listMessage)
    if (hasQuestionEnded) return restoreList(ctx) ?? createList(undefined)
    return !this.hasSynced || this.isUnprintedList(pendingOptions) ? restoreList(ctx) : undefined
  }

  private isUnread(message: HostMessage | undefined): boolean {
    return message !== undefined && !this.cursor.isRead(message)
  }

  /** The app does not record that a confirmation was answered, so only the last message of this page load can be open. */
  private isOpenConfirmation({ messages }: HostContext, message: HostMessage | undefined): boolean {
    const isCurrent = message === messages.at(-1) && getTimeMs(message) >= this.pageLoadedAtMs
    return isCurrent && message?.options?.some(isConfirmationPill) === true
  }

  private isUnprintedList(options: Option[]): boolean {
    return options.length > 0 && !isSameList(this.readOptions, options) && !isSameList(this.printedOptions, options)
  }
}

/** Returns the events for a new list, the clicks and a reported event, in the order in which they happened. */
function orderEvents(list: HostList | undefined, { clicks, event }: HostActivity, ctx: HostContext): HostEvent[] {
  const before: HostEvent[] = []
  const after: HostEvent[] = []
  const message = list?.message
  for (const { pill, timeMs } of clicks) {
    const precedesList = message !== undefined && !hasPill(message, pill) && timeMs <= getTimeMs(message)
    const events = precedesList ? before : after
    events.push(toClickEvent(pill, ctx))
  }
  if (event) {
    // A confirmation pill has the id of the pill that led to it, so that click must not count as the confirmation.
    const precedesList = event.type === 'option_clicked' && list?.event.options.some(isConfirmationPill)
    const events = precedesList ? before : after
    events.push(event)
  }
  return list ? [...before, list.event, ...after] : after
}

function toClickEvent(pill: Option, { messages }: HostContext): HostEvent {
  if (!isExitPill(pill)) return { type: 'option_clicked', optionId: pill.id }
  if (isStartOverPill(pill)) return { type: 'reset' }
  return { ...createList(messages.findLast((message) => hasPill(message, pill))).event, standing: 'stopped' }
}

function hasPill({ options }: HostMessage, pill: Option): boolean {
  return options?.some(({ id, type }) => id === pill.id && type === pill.type) === true
}
