/** The category of a failure. `INTERNAL` is a bug in chat-arbiter. */
export type ErrorCode = 'INVALID_REQUEST' | 'INVALID_STATE' | 'INVALID_CONFIG' | 'LIMIT_EXCEEDED' | 'INTERNAL'

/** The error that every rejected call throws or rejects with. */
export class ArbiterError extends Error {
  override readonly name = 'ArbiterError'

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message)
  }
}
