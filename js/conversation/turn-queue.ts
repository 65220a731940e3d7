/** The scheduling state of one turn. */
export interface TurnTicket {
  /** Whether another turn was running when this one was added. */
  wasQueued: boolean
  /** Whether `cancelAll` has been called since this turn was added. */
  isCancelled(): boolean
}

/** Runs turns one at a time, in the order in which they were added. */
export class TurnQueue {
  private isRunning = false
  private cancellationCount = 0
  private readonly waiters: (() => void)[] = []

  /** `schedule` starts a queued turn after its predecessor has settled. By default it does so immediately. */
  constructor(private readonly schedule: (start: () => void) => void = (start) => start()) {}

  get isBusy(): boolean {
    return this.isRunning
  }

  /** Runs `turn`, synchronously if the queue is idle. A turn that rejects does not affect the next. */
  async run<Result>(turn: (ticket: TurnTicket) => Promise<Result>): Promise<Result> {
    const { isRunning: wasQueued, cancellationCount } = this
    this.isRunning = true
    if (wasQueued) await new Promise<void>((resolve) => this.waiters.push(resolve))
    try {
      return await turn({ wasQueued, isCancelled: () => this.cancellationCount !== cancellationCount })
    } finally {
      const startNext = this.waiters.shift()
      if (startNext) this.schedule(startNext)
      else this.isRunning = false
    }
  }

  /** Marks the running and queued turns as cancelled. Cancellation is cooperative: they still run. */
  cancelAll(): void {
    this.cancellationCount++
  }
}
