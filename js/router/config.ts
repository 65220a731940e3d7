import type { Catalog, CatalogRequest, ModelSettings, PickAnswer, PickDecision, PickRequest } from '../../wire.js'
import type { Settings, TraceEvent } from '../../wire.js'

/** A custom picker. Its answer is validated like a model's, and `signal` aborts at the deadline. */
export type Picker = (
  request: PickRequest,
  signal: AbortSignal,
) => Promise<{ decision: PickDecision; choiceId?: string | null; confidence: number }>

/** The options of `createRouter`. */
export interface RouterConfig extends Partial<Settings> {
  /** The model that picks when the grammar cannot. Default: configured by the environment. `false`: no model. */
  model?: false | Partial<ModelSettings>
  /** Replaces the model. Of the `model` settings, `deadlineMs` and `minConfidence` apply to it. */
  picker?: Picker
  /** Called with each trace event. An exception is reported as a warning, and never fails the turn. */
  onEvent?: (event: TraceEvent) => void
  /** Prints each trace event to standard error. Default: whether `CHAT_ARBITER_LOG` is `true`. */
  log?: boolean
}

/** Environment variables, by name. */
export type Variables = Readonly<Record<string, string | undefined>>

/** Per-call options for the model. */
export interface PickOptions {
  /** Identifies the user, who is then limited to `model.callerShare` and cannot pause the model for other users. */
  caller?: string
  /** Called before a model or picker is used. Returning `false` routes the turn without it. */
  mayPick?: () => boolean
  /** Overrides `process.env` for the model's switches, API key and URL. */
  env?: Variables
}

/** Per-call options for a turn. */
export interface TurnOptions extends PickOptions {
  /** Called only when the turn needs a catalog and the request has none. `signal` aborts on timeout. */
  loadCatalog?: (request: CatalogRequest, signal: AbortSignal) => Catalog | Promise<Catalog>
  /** The timeout of `loadCatalog`, after which the call rejects. Default: 3000. */
  catalogTimeoutMs?: number
}

/** The result of `groundingLlm`. */
export interface GroundingResult {
  /** Whether the picker answered. An abstention is an answer. */
  success: boolean
  /** Set on success. A `select` always names one of the candidates, with at least `minConfidence`. */
  response?: PickAnswer
  /** Set on failure: `Timeout`, or a sentence. It never contains an API key or a provider's error text. */
  error?: string
  latencyMs: number
}
