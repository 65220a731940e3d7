import type { RoutingRequest } from '../../wire.js'
import { type PageSetup, type ServerConnection, SETUP_REQUEST } from '../common/page-protocol.js'

/** How long a page uses a setup. This bounds the time that a rollback takes to reach the page. */
const LEASE_DURATION_MS = 45_000
/** A lease of this age is renewed, so that it is still valid when the message being typed is sent. */
const RENEWAL_AGE_MS = 25_000

/** A time-limited copy of the server's feature flag and settings. */
export class SetupLease {
  /** `undefined` while the flag is off, or the server has rejected the setup request. */
  setup: PageSetup | undefined
  /** When the last completed request was sent. It is wall-clock time, which advances while the device sleeps. */
  private requestedAtMs = -Infinity
  private isRenewing = false

  constructor(
    private readonly server: ServerConnection,
    private readonly onSetup: (setup: PageSetup) => void,
  ) {}

  get isValid(): boolean {
    return this.ageMs < LEASE_DURATION_MS
  }

  /** Starts a renewal in the background if one is due. Never throws. */
  renewIfDue(): void {
    if (!this.isRenewing && this.ageMs >= RENEWAL_AGE_MS) this.renew().catch(this.server.onError)
  }

  private async renew(): Promise<void> {
    if (this.server.isDisabled()) return
    const nowMs = Date.now()
    this.isRenewing = true
    try {
      this.setup = (await this.server.send(SETUP_REQUEST as RoutingRequest)).setup
      if (this.setup) this.onSetup(this.setup)
    } catch (error) {
      // An unreachable server has not revoked the setup, so it stays in use.
      if (!isTransientError(error)) this.setup = undefined
    }
    this.requestedAtMs = nowMs
    this.isRenewing = false
  }

  /** The absolute value keeps a clock that was set back from extending the lease. */
  private get ageMs(): number {
    return Math.abs(Date.now() - this.requestedAtMs)
  }
}

/** Whether a request failed for a reason other than the route rejecting it. */
export function isTransientError(error: unknown): boolean {
  const status = (error as { status?: number } | null | undefined)?.status
  return status === undefined || status >= 500 || status === 408 || status === 429
}
