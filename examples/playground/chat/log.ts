import type { ClarifyReason, PassReason, ReplyReason } from 'chat-arbiter'
import type { Attempt, DispatcherOptions, HostMessage, HostOption, TurnReport } from 'chat-arbiter/client'
import { Store } from './store'

/** A request to the router, with its answer or its failure. `clicked` is the label of the pill that led to it. */
export type Turn = (TurnReport | (Attempt & { error: unknown })) & { clicked?: string }

/** Something that an app did. */
export type AppAction =
  'listed' | 'focused' | 'opened' | 'went_home' | 'starred' | 'renamed' | 'confirming' | 'removed' | 'picked'

/** What a tour can wait for: an action, or the reason why the router asked, replied or passed. */
export type Milestone = AppAction | ClarifyReason | ReplyReason | PassReason

export interface ChatState {
  messages: HostMessage[]
  turns: Turn[]
  milestones: Milestone[]
  /** How many messages and clicks are waiting for their answer. */
  waiting: number
  /** The app's old router took the last message. */
  isFlagOff: boolean
}

/** What the page needs of an app that has a chat. */
export interface Session {
  log: ChatLog
  sendMessage(text: string): Promise<void>
  clickPill(pill: HostOption): Promise<void>
}

const EMPTY: ChatState = { messages: [], turns: [], milestones: [], waiting: 0, isFlagOff: false }

/** All that has happened in one chat: for the user, for the inspector and for the tours. */
export class ChatLog extends Store<ChatState> {
  private readonly pendingTurns = new Set<Promise<void>>()
  private messageCount = 0

  constructor() {
    super(EMPTY)
  }

  /** The dispatcher's options that fill the inspector. */
  createInspectorOptions(legacy: DispatcherOptions['legacy']): DispatcherOptions {
    return {
      explain: true,
      legacy: (ctx) => {
        this.set({ isFlagOff: true })
        return legacy(ctx)
      },
      onTurn: (turn) => {
        const { decision } = turn.result
        this.set({ isFlagOff: false })
        this.record(turn)
        if (!turn.late && 'reason' in decision) this.addMilestone(decision.reason)
      },
      onError: (error, attempt) =>
        attempt ? this.record({ ...attempt, error }) : console.warn('chat-arbiter:', error),
    }
  }

  add(message: HostMessage): void {
    this.set({ messages: [...this.state.messages, message] })
  }

  print(role: 'user' | 'assistant', content: string, extras?: Partial<HostMessage>): HostMessage {
    const message = { id: `message-${++this.messageCount}`, role, content, timestamp: new Date(), ...extras }
    this.add(message)
    return message
  }

  addMilestone(milestone: Milestone): void {
    this.set({ milestones: [...this.state.milestones, milestone] })
  }

  /** The chat is busy until this is done. */
  async waitFor(start: () => Promise<void>): Promise<void> {
    // React draws first, or the inspector would count that as the turn's time.
    const work = Promise.resolve().then(start)
    this.set({ waiting: this.pendingTurns.add(work).size })
    try {
      await work
    } finally {
      this.pendingTurns.delete(work)
      this.set({ waiting: this.pendingTurns.size })
    }
  }

  /** Waits for what is under way, whose answer would otherwise land in the next chat. */
  async clear(): Promise<void> {
    while (this.pendingTurns.size > 0) await Promise.allSettled(this.pendingTurns)
    this.set(EMPTY)
  }

  private record(turn: Turn): void {
    const { input, events } = turn.request
    const click = input ? undefined : events?.findLast((event) => event.type === 'option_clicked')
    const pills = this.state.messages.flatMap(({ options = [] }) => options)
    const clicked = pills.findLast(({ id }) => id === click?.optionId)?.label
    this.set({ turns: [...this.state.turns, { ...turn, clicked }] })
  }
}
