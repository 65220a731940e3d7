import type { RoutingResult } from '../../../wire.js'
import { isDisabledResult } from '../../common/page-protocol.js'

/** The page's cache of the server's feature flag, which is on, off or not yet known. */
export class ServerFlag {
  /** When the flag was last found off. `undefined` while it is on or unknown. */
  private disabledAtMs: number | undefined

  /** `probe` sends an empty request, at most once per `recheckMs`, while the flag is off. */
  constructor(
    public isKnownEnabled: boolean,
    private readonly recheckMs: number,
    private readonly probe: () => Promise<RoutingResult>,
  ) {}

  /** Never waits. If the cached value has expired, refreshes it in the background for later turns. */
  isKnownDisabled(): boolean {
    if (this.disabledAtMs === undefined) return false
    if (Date.now() - this.disabledAtMs >= this.recheckMs) {
      this.disabledAtMs = Date.now()
      this.probe().then(
        (result) => this.update(result),
        // A failed request says nothing about the flag.
        () => undefined,
      )
    }
    return true
  }

  update(result: RoutingResult): void {
    this.setEnabled(!isDisabledResult(result))
  }

  setEnabled(isEnabled: boolean): void {
    this.isKnownEnabled = isEnabled
    this.disabledAtMs = isEnabled ? undefined : Date.now()
  }
}
