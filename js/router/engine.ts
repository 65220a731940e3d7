import { ArbiterError, type ErrorCode } from '../common/errors.js'

/** The input that a turn needs before it can complete. Exactly one field is set. */
export interface TurnDependency {
  /** A `PickRequest`. */
  pick?: string
  /** A `CatalogRequest`. */
  catalog?: string
  /** A language code. */
  language?: string
}

/** The routing core with its settings, in the addon or in WebAssembly. Every string but a language code is JSON. */
export interface Engine {
  /** Returns the result, or a dependency. The caller resolves that, and calls again with its value in `answers`. */
  route(
    body: string | Uint8Array,
    nowMs: number,
    hasPicker: () => boolean,
    hasLoader: boolean,
    answers?: string,
  ): string | TurnDependency
  /** `files` holds the bundled language's files, or is `null` when only the settings define the language. */
  addLanguage(code: string, files: string): void
  /** Returns a language that the `locale` or `languages` setting names, until every one of them is added. */
  findMissingLanguage(): string | null
  resolvePanel(request: string): string
  describeScreen(uiContext: string): string
}

const CALLER_ERROR_CODES: readonly ErrorCode[] = [
  'INVALID_REQUEST',
  'INVALID_STATE',
  'INVALID_CONFIG',
  'LIMIT_EXCEEDED',
]

/** Calls into Rust, and rethrows its error as an `ArbiterError`. Under Jest, a native error fails `instanceof Error`. */
export function callEngine<Result>(call: () => Result): Result {
  try {
    return call()
  } catch (error) {
    const { code, message } = error as { code?: ErrorCode; message: string }
    throw new ArbiterError(code && CALLER_ERROR_CODES.includes(code) ? code : 'INTERNAL', message)
  }
}
