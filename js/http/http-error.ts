import { ArbiterError } from '../common/errors.js'

const STATUS_BY_CODE = { INVALID_REQUEST: 400, INVALID_STATE: 400, FORBIDDEN: 403, LIMIT_EXCEEDED: 413 }

/** A client error. Its `code` and `message` are sent in the response. */
export class HttpError extends Error {
  constructor(
    readonly code: keyof typeof STATUS_BY_CODE,
    message: string,
  ) {
    super(message)
  }

  get status(): number {
    return STATUS_BY_CODE[this.code]
  }
}

/** Returns `undefined` for a server error, whose details must not reach the client. */
export function toHttpError(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error
  if (!(error instanceof ArbiterError) || error.code === 'INVALID_CONFIG' || error.code === 'INTERNAL') return undefined
  return new HttpError(error.code, error.message)
}
