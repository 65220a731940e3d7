// Generated from js/ by `npm run types`. Do not edit. Requests, results and settings are in wire.d.ts.
import type {
  Catalog,
  CatalogRequest,
  Decision,
  HostEvent,
  ModelSettings,
  Option,
  PanelRequest,
  PanelResolution,
  PickAnswer,
  PickDecision,
  PickRequest,
  PickerStats,
  RoutingRequest,
  RoutingResult,
  RoutingState,
  ScreenDescription,
  Settings,
  TraceEvent,
  UIContext,
} from './wire.js'

export * from './wire.js'

/** The category of a failure. `INTERNAL` is a bug in chat-arbiter. */
export type ErrorCode = 'INVALID_REQUEST' | 'INVALID_STATE' | 'INVALID_CONFIG' | 'LIMIT_EXCEEDED' | 'INTERNAL'

/** The error that every rejected call throws or rejects with. */
export declare class ArbiterError extends Error {
  readonly code: ErrorCode
  readonly name = 'ArbiterError'
  constructor(code: ErrorCode, message: string)
}

/** A custom picker. Its answer is validated like a model's, and `signal` aborts at the deadline. */
export type Picker = (
  request: PickRequest,
  signal: AbortSignal,
) => Promise<{
  decision: PickDecision
  choiceId?: string | null
  confidence: number
}>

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

/** Routes messages with one set of settings. It holds no conversation state, so one router serves every user. */
export interface Router {
  /** Routes a message. Rejects with an `ArbiterError` for an invalid request; a model's failure yields a clarifier. */
  dispatchRouting(request: RoutingRequest, options?: TurnOptions): Promise<RoutingResult>
  /** `dispatchRouting` from JSON to JSON, for a server that does not need the objects. */
  dispatchRoutingJson(body: Uint8Array | string, options?: TurnOptions): Promise<string>
  /** Calls only the picker. Rejects with an `ArbiterError` for an invalid request; a model's failure is a result. */
  groundingLlm(request: PickRequest, options?: PickOptions): Promise<GroundingResult>
  /** Returns the counts and latencies of this router's picks. */
  stats(): PickerStats
  /** Resolves a name to a panel. */
  resolvePanel(request: PanelRequest): PanelResolution
  /** Describes the dashboard and the workspace as widget states, and as text for the app's own prompt. */
  describeScreen(uiContext: UIContext | null | undefined): ScreenDescription
}

/** The serialized form of a `Chat`. It is plain JSON: store it unchanged. */
export interface SavedChat {
  state?: RoutingState
  /** The events that the router has not received yet. */
  events: HostEvent[]
  /** The app's options, while they are clickable. */
  list?: {
    options: Option[]
    multiple?: boolean
  }
  /** The options of the router's last question, while they are clickable. */
  asked?: Option[]
}

/** The part of a request that the app supplies, such as the screen, the locale, the clock and `messageId`. */
export type ChatContext = Omit<RoutingRequest, 'input' | 'state' | 'events'>

/** The properties of a list that the app shows, such as its `prompt`. */
export type ListDetails = Omit<
  Extract<
    HostEvent,
    {
      type: 'options_shown'
    }
  >,
  'type' | 'options'
>

/**
 * One user's conversation with a router. Messages and clicks are routed in order, and each is bound to the question
 * that was visible when it was sent.
 */
export declare class Chat {
  /** Starts a chat, or resumes one from its parsed JSON. Throws `INVALID_STATE` if `saved` is not a `SavedChat`. */
  constructor(router: Pick<Router, 'dispatchRouting'>, saved?: SavedChat | null)
  /** Records that the app shows its own options, not a clarifier's. The arguments are copied, and must be JSON. */
  show(options: Option[], details?: ListDetails): void
  /** Records that the app has removed its options. */
  clear(): void
  /** Records that the app printed `text`, other than a decision's message or a list's `prompt`. */
  addAssistantMessage(text: string): void
  /** Discards every list and question, as when the user clears the chat. */
  reset(): void
  /** Routes a message. */
  send(input: string, context?: ChatContext): Promise<RoutingResult>
  /** Routes a click. Resolves to `undefined` if the option is no longer clickable, or was replaced after the click. */
  click(optionId: string, context?: ChatContext): Promise<Decision | undefined>
  toJSON(): SavedChat
}

/** Creates a router. Throws an `ArbiterError` with `INVALID_CONFIG` when a setting is unknown or out of range. */
export declare function createRouter(config?: RouterConfig): Router

/** Whether `SELECTION_INTENT_ARBITRATION_V1`, or its `NEXT_PUBLIC_` variant when it is unset, is currently `true`. */
export declare function isArbitrationEnabled(env?: Variables): boolean

/** Routes a message with the default router. Rejects with an `ArbiterError` for an invalid request. */
export declare function dispatchRouting(request: RoutingRequest): Promise<RoutingResult>

/** `dispatchRouting` from JSON to JSON, for a server that does not need the objects. */
export declare function dispatchRoutingJson(body: Uint8Array | string): Promise<string>

/** Asks the default router's model to pick a candidate. A model's failure is a result, not a rejection. */
export declare function groundingLlm(request: PickRequest): Promise<GroundingResult>

/** Returns the counts and latencies of the default router's picks. */
export declare function stats(): PickerStats

/** Resolves a name to a panel: one match opens it, and several yield options. */
export declare function resolvePanel(request: PanelRequest): PanelResolution

/** Describes the dashboard and the workspace as widget states, and as text for the app's own prompt. */
export declare function describeScreen(uiContext: UIContext | null | undefined): ScreenDescription

/** Whether the app may replace its resolver's answer with a typo suggestion. */
export declare function shouldApplyTypoFallback(request: { decision: Decision; intent: string }): boolean
