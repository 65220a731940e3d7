import { ArbiterError } from './errors.js'

/** Serializes a caller's value for the core. Throws an `ArbiterError` if it is circular, too deep or too large. */
export function serialize(value: unknown, kind: 'request' | 'config'): string {
  try {
    return JSON.stringify(value) ?? 'null'
  } catch (error) {
    const { name, message } = error as Error
    if (name === 'RangeError') throw new ArbiterError('LIMIT_EXCEEDED', `limit exceeded: ${kind}: ${message}`)
    throw new ArbiterError(kind === 'request' ? 'INVALID_REQUEST' : 'INVALID_CONFIG', `invalid ${kind}: ${message}`)
  }
}
