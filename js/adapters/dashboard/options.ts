import type { RoutingRequest, RoutingResult } from '../../../wire.js'
import type { InPage, RoutingResponse } from '../../common/page-protocol.js'
import { type OptionSchema, POSITIVE_INTEGER, validateOptions } from '../../common/validate-options.js'
import type { HostContext, HostOption, HostResult, Pass, TurnSnapshot, WidgetItemAction } from './host-types.js'

/** One request to the router. */
export interface Attempt {
  /** Contains the user's message, the app's new messages and the labels on screen. */
  request: RoutingRequest
  roundTripMs: number
}

/** One request and its result. */
export interface TurnReport<Result extends HostResult = HostResult> extends Attempt {
  /** Its `trace` contains no user text or labels. */
  result: RoutingResult
  ranIn: RoutingResponse['ranIn']
  /** True when a click or a navigation came first, so that the decision was not executed. */
  late?: boolean
  /** In shadow mode, the result of the app's own router. */
  legacy?: Result
}

/** The app's handler for a message that the router has passed on. */
export type Retrieval<Context> = (ctx: Context, pass: Pass) => Promise<Partial<HostResult> & { handled: boolean }>

/** The fields that the app's pill handler needs to act on an item. */
export type ItemPill = Pick<HostOption, 'type' | 'data'>

/** The messages that the dispatcher itself shows to the user. */
export interface UserMessages {
  /** Shown when a request to the router fails. */
  failureMessage: string
  /** Shown when a message, or a part of one, is not executed. `{text}` is replaced with it. */
  skippedMessage: string
  /** Shown when the app cannot act on an item by id. `{label}` is replaced with the item's label. */
  unsupportedMessage: string
  /** Shown when a rename command has no new name. */
  missingNameMessage: string
}

/** The options of `createDispatcher`. */
export interface DispatcherOptions<
  Context extends HostContext = HostContext,
  Result extends HostResult = HostResult,
> extends Partial<UserMessages> {
  /** The app's own `dispatchRouting`. It runs while the flag is off. */
  legacy: (ctx: Context) => Promise<Result>
  /** Runs after a pass. `withoutSelection(legacy)` keeps everything that the app's router does except selection. */
  retrieval?: Retrieval<Context>
  /** Returns the app's own pill for a widget's item. `item.action` is `open`, `rename` or `delete`. */
  pillOf?: (item: WidgetItemAction, ctx: Context) => ItemPill | undefined | Promise<ItemPill | undefined>
  /** Declares that the call site opens a `groundingAction` by its `itemId`, so an item needs no pill. */
  opensItemsById?: boolean
  /** The app's pills for leaving a list. They are appended to a repeated question. */
  exitPills?: HostOption[]
  /** Default: `/api/chat/routing`. */
  endpoint?: string
  /** Replaces the request to `endpoint`. */
  send?: (request: RoutingRequest) => Promise<RoutingResult>
  /** `inPage` from `chat-arbiter/wasm`. Turns then run in the page, unless they need the model or the catalog. */
  inPage?: InPage
  /** Called on every turn. While it returns false, `legacy` runs and no request is sent. */
  enabled?: () => boolean
  /** Executes `legacy`, and only reports the router's decision to `onTurn`. */
  shadow?: boolean
  /** Supplies the widgets instead of the `ctx`, for tests that mock the app's function of this name. */
  buildTurnSnapshot?: () => TurnSnapshot
  /** The user's language. Default: the router's. */
  locale?: string
  /** Requests each result's `explanation`. */
  explain?: boolean
  /** The timeout of a request. Default: 5 seconds, which exceeds the model's default deadline of 3. */
  timeoutMs?: number
  /** How long the page caches that the server's flag is off. Default: 60 seconds. */
  recheckMs?: number
  /** Called with each result. */
  onTurn?: (turn: TurnReport<Result>) => void
  /** Called with each error, and with the `attempt` if a request failed. Default: logs the error. */
  onError?: (error: unknown, attempt?: Attempt) => void
}

/** The options, with their defaults applied. */
export type ResolvedOptions<Context extends HostContext, Result extends HostResult = HostResult> = DispatcherOptions<
  Context,
  Result
> &
  Required<Pick<DispatcherOptions, keyof UserMessages | 'endpoint' | 'timeoutMs' | 'recheckMs' | 'onError'>>

const OPTION_SCHEMA: OptionSchema<DispatcherOptions> = {
  legacy: 'a function',
  retrieval: 'a function',
  pillOf: 'a function',
  opensItemsById: 'a boolean',
  exitPills: 'an array',
  endpoint: 'a string',
  send: 'a function',
  inPage: 'a function',
  enabled: 'a function',
  shadow: 'a boolean',
  buildTurnSnapshot: 'a function',
  locale: 'a string',
  explain: 'a boolean',
  timeoutMs: POSITIVE_INTEGER,
  recheckMs: POSITIVE_INTEGER,
  failureMessage: 'a string',
  skippedMessage: 'a string',
  unsupportedMessage: 'a string',
  missingNameMessage: 'a string',
  onTurn: 'a function',
  onError: 'a function',
}

/** Validates `options` and applies the defaults. */
export function resolveOptions<Context extends HostContext, Result extends HostResult>(
  options: DispatcherOptions<Context, Result>,
): ResolvedOptions<Context, Result> {
  validateOptions(options, OPTION_SCHEMA, ['legacy'])
  return {
    ...options,
    endpoint: options.endpoint ?? '/api/chat/routing',
    timeoutMs: options.timeoutMs ?? 5000,
    recheckMs: options.recheckMs ?? 60_000,
    failureMessage:
      options.failureMessage ?? "I couldn't get an answer just now, so nothing was done. Please try again.",
    skippedMessage: options.skippedMessage ?? "I haven't acted on “{text}”.",
    unsupportedMessage:
      options.unsupportedMessage ?? "I can't do that with “{label}” from the chat, so nothing was done.",
    missingNameMessage: options.missingNameMessage ?? 'Please say that again with the new name: “rename … to …”.',
    onError: options.onError ?? ((error) => console.error('chat-arbiter:', error)),
  }
}
