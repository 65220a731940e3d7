import type { RoutingRequest } from '../../wire.js'

/** Advances a snapshot's `capturedAtMs` while the same snapshot is reused, so that consent and lists still expire. */
export class SnapshotClock {
  private reference: { capturedAtMs: number; firstUsedAtMs: number } | undefined

  /** Returns the request's `nowMs`, or `undefined` when the router's own clock applies. */
  getNowMs({ nowMs, snapshot }: Pick<RoutingRequest, 'nowMs' | 'snapshot'> = {}): RoutingRequest['nowMs'] {
    const capturedAtMs = snapshot?.capturedAtMs
    if (typeof nowMs === 'number' || typeof capturedAtMs !== 'number') return nowMs
    if (this.reference?.capturedAtMs !== capturedAtMs) this.reference = { capturedAtMs, firstUsedAtMs: Date.now() }
    return capturedAtMs + Date.now() - this.reference.firstUsedAtMs
  }
}
