import type { HostContext, HostMessage } from './host-types.js'

/** The fields that identify a message. Its `id` does not, because it changes when the message is saved. */
export interface MessageKey extends Pick<HostMessage, 'role' | 'content' | 'options'> {
  timeMs: number
}

/** Tracks which of a chat's messages have been read. The app's `ctx` has no chat id, so this also identifies the chat. */
export class MessageCursor {
  /** The messages that the router knows about, by `timeMs`. */
  private readonly readMessages = new Map<number, MessageKey[]>()
  private messages: HostMessage[] | undefined
  private addMessage: HostContext['addMessage'] | undefined
  private lastMessage: MessageKey | undefined
  /** The input that will be the chat's first message, while the chat is empty. */
  private firstInput: string | undefined

  /** Moves the cursor to the end of `ctx.messages`, which does not include `input` yet. */
  advance({ messages, addMessage }: HostContext, input: string | undefined): void {
    const lastMessage = messages.at(-1)
    this.messages = messages
    this.addMessage = addMessage
    this.lastMessage = lastMessage && toMessageKey(lastMessage)
    this.firstInput = lastMessage ? undefined : (input ?? this.firstInput)
  }

  markRead(message: HostMessage | undefined): void {
    if (!message || this.isRead(message)) return
    const key = toMessageKey(message)
    this.readMessages.set(key.timeMs, [...(this.readMessages.get(key.timeMs) ?? []), key])
  }

  isRead(message: HostMessage): boolean {
    return this.readMessages.get(getTimeMs(message))?.some((key) => matchesKey(message, key)) === true
  }

  /** Returns the messages that follow both the cursor and the newest read message. */
  listUnread(messages: HostMessage[]): HostMessage[] {
    const cursorTimeMs = this.lastMessage?.timeMs ?? 0
    // The time check covers a stale `ctx`, whose messages end before the cursor.
    const boundaryIndex = messages.findLastIndex(
      (message) => this.isKnown(message) || getTimeMs(message) < cursorTimeMs,
    )
    return messages.slice(boundaryIndex + 1)
  }

  /** Whether `ctx` belongs to the chat that this cursor tracks. */
  matchesChat({ messages, addMessage }: HostContext): boolean {
    if (messages === this.messages && addMessage === this.addMessage) return true
    if (messages.findLast((message) => this.isKnown(message))) return true
    return this.firstInput !== undefined && messages[0]?.content === this.firstInput
  }

  private isKnown(message: HostMessage): boolean {
    return (this.lastMessage !== undefined && matchesKey(message, this.lastMessage)) || this.isRead(message)
  }
}

/** Returns 0 if there is no message or no valid timestamp. */
export function getTimeMs(message: HostMessage | undefined): number {
  const timestamp = message?.timestamp
  if (!timestamp) return 0
  // A message that was restored from JSON has a string here.
  return (timestamp instanceof Date ? timestamp : new Date(timestamp)).getTime() || 0
}

export function toMessageKey(message: HostMessage): MessageKey {
  return { role: message.role, content: message.content, options: message.options, timeMs: getTimeMs(message) }
}

export function matchesKey(message: HostMessage, { role, content, options, timeMs }: MessageKey): boolean {
  if (getTimeMs(message) !== timeMs || message.role !== role || message.content !== content) return false
  if (message.options?.length !== options?.length) return false
  return options?.every(({ id }, index) => id === message.options?.[index]?.id) ?? true
}
