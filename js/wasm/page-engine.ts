import type { RoutingRequest, RoutingResult } from '../../wire.js'
import { getCoreId } from '../common/core-id.js'
import { ArbiterError } from '../common/errors.js'
import { serialize } from '../common/json.js'
import type { PageSetup } from '../common/page-protocol.js'
import type { WasmEngine } from './engine.js'
import { loadEngine } from './load-engine.js'
import type { Runtime } from './runtime.js'

/** The services that only the server has. A turn that needs one is not completed in the page. */
export type ServerCapabilities = Pick<PageSetup, 'hasModel' | 'hasCatalog'>

/** The core in the page, with the server's settings. It loads in the background, and no turn waits for it. */
export class PageEngine {
  private engine: WasmEngine | undefined
  /** The settings of the loaded or loading engine, as JSON. */
  private settings: string | undefined

  constructor(
    private readonly runtime: Runtime,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Loads an engine with the server's settings, or unloads it if the server's core is from another release. */
  async applySetup(setup: PageSetup): Promise<void> {
    const settings = setup.core === getCoreId() ? JSON.stringify(setup.settings) : undefined
    if (settings === this.settings) return
    this.settings = settings
    this.engine = undefined
    if (settings === undefined) return
    try {
      const engine = await loadEngine(this.runtime, settings)
      if (this.settings === settings) this.engine = engine
    } catch (cause) {
      // A failed download is a `TypeError`, and is retried. A content security policy violation is permanent.
      if (cause instanceof TypeError) this.settings = undefined
      this.onError(new Error(`the core did not load in the page, so turns go to the server: ${cause}`, { cause }))
    }
  }

  /** Returns `undefined` if the engine or language is not loaded, `request` is invalid, or the turn needs the server. */
  route(request: RoutingRequest, { hasModel, hasCatalog }: ServerCapabilities): RoutingResult | undefined {
    try {
      const step = this.engine?.route(serialize(request, 'request'), Date.now(), () => hasModel, hasCatalog)
      if (typeof step === 'string') return JSON.parse(step)
      if (step?.language) this.addLanguage(step.language).catch((error) => this.reportError(error))
    } catch (error) {
      this.reportError(error)
    }
    return undefined
  }

  private async addLanguage(code: string): Promise<void> {
    const files = await this.runtime.loadLanguage(code)
    this.engine?.addLanguage(code, files)
  }

  /** A validation error is not reported here, because the server returns the same error for the request. */
  private reportError(error: unknown): void {
    if (!(error instanceof ArbiterError) || error.code === 'INTERNAL') this.onError(error)
  }
}
