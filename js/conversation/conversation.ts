import type { HostEvent, RoutingRequest, RoutingState } from '../../wire.js'

/** A request that has been created and is waiting for `commit` or `rollback`. */
export interface PendingTurn {
  request: RoutingRequest & { events: HostEvent[] }
  /** Identifies the user's message or click, to recognize a retry. `undefined` if the request only reports events. */
  inputKey: string | undefined
}

/** Bounds the events that accumulate while no request succeeds. */
const MAX_PENDING_EVENTS = 16

/**
 * One user's routing state, and the events that the router has not received yet. It records facts and applies no
 * routing rule. Its owner runs one turn at a time, but may add events during a turn.
 */
export class Conversation {
  /** The last input that did not reach the router, with the `message_dropped` event that reports it. */
  private droppedInput: { key: string; event: HostEvent } | undefined

  constructor(
    private state: RoutingState | undefined = undefined,
    private events: HostEvent[] = [],
  ) {}

  get pendingEvents(): readonly HostEvent[] {
    return this.events
  }

  /** Queues `event` for the next request. */
  addEvent(event: HostEvent): void {
    this.events = compactEvents([...this.events, event])
  }

  /** Discards the state and the pending events. The `reset` event also discards the result of a turn in progress. */
  reset(): void {
    this.state = undefined
    this.events = [{ type: 'reset' }]
  }

  /** Creates the request for a message, or for the pending events alone if `fields` has no `input`. */
  beginTurn(fields: RoutingRequest): PendingTurn {
    const inputKey = typeof fields.input === 'string' ? `message ${fields.input.toLowerCase()}` : undefined
    this.retractDropOnRetry(inputKey)
    return { request: { ...fields, state: this.state, events: this.events }, inputKey }
  }

  /** Creates the request for a click that the app has not executed. Unlike an event, a failed click is not resent. */
  beginClick(optionId: string, fields: RoutingRequest): PendingTurn {
    const inputKey = `click ${optionId}`
    this.retractDropOnRetry(inputKey)
    const events: HostEvent[] = [...this.events, { type: 'option_clicked', optionId, deferred: true }]
    return { request: { ...fields, state: this.state, events }, inputKey }
  }

  /** Stores the turn's resulting state. Events that were added during the turn stay pending. */
  commit({ request }: PendingTurn, state: RoutingState): void {
    this.state = state
    this.removeEvents(request.events)
  }

  /** Ends a turn that failed with `error`, or whose result is discarded. Its events are resent unless they caused `error`. */
  rollback({ request, inputKey }: PendingTurn, error?: unknown): void {
    const rejectedEvents = findRejectedEvents(request.events, error)
    if (rejectedEvents.length > 0) {
      // The state describes the screen before those events, so it is no longer valid either.
      this.state = undefined
      this.removeEvents(rejectedEvents)
    }
    if (inputKey === undefined) return
    this.droppedInput = { key: inputKey, event: { type: 'message_dropped' } }
    this.addEvent(this.droppedInput.event)
  }

  toJSON(): { state: RoutingState | undefined; events: HostEvent[] } {
    return { state: this.state, events: this.events }
  }

  /** An input that is retried reaches the router after all, so it is not reported as dropped. */
  private retractDropOnRetry(inputKey: string | undefined): void {
    if (!this.droppedInput || inputKey === undefined) return
    if (this.droppedInput.key === inputKey) this.removeEvents([this.droppedInput.event])
    this.droppedInput = undefined
  }

  private removeEvents(removedEvents: HostEvent[]): void {
    this.events = this.events.filter((event) => !removedEvents.includes(event))
  }
}

/** Drops the oldest events beyond `MAX_PENDING_EVENTS`, but never the newest event of a type. */
function compactEvents(events: HostEvent[]): HostEvent[] {
  let excessCount = events.length - MAX_PENDING_EVENTS
  if (excessCount <= 0) return events
  const newestByType = new Map(events.map((event) => [event.type, event]))
  return events.filter((event) => newestByType.get(event.type) === event || excessCount-- <= 0)
}

/** Returns the prefix of `events` that ends with the event that caused `error`. Resending it would fail every request. */
function findRejectedEvents(events: HostEvent[], error: unknown): HostEvent[] {
  const { code, message = '' } = (error ?? {}) as { code?: unknown; message?: string }
  // This error does not name its field, so the events that carry content are suspected.
  if (code === 'LIMIT_EXCEEDED') return events.slice(0, events.findLastIndex(hasContent) + 1)
  const index = code === 'INVALID_REQUEST' ? /\bevents\[(\d+)\]/.exec(message)?.[1] : undefined
  return index === undefined ? [] : events.slice(0, Number(index) + 1)
}

const hasContent = ({ type }: HostEvent): boolean => type === 'options_shown' || type === 'assistant_message'
