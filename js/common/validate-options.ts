import { ArbiterError } from './errors.js'

/** The upper bound is the longest delay that `setTimeout` accepts. */
export const POSITIVE_INTEGER = 'an integer from 1 to 2147483647'

const VALIDATORS = {
  'a function': (value: unknown) => typeof value === 'function',
  'a boolean': (value: unknown) => typeof value === 'boolean',
  'a string': (value: unknown) => typeof value === 'string' && value !== '',
  'an object': (value: unknown) => typeof value === 'object' && value !== null,
  'an array': (value: unknown) => Array.isArray(value),
  [POSITIVE_INTEGER]: (value: unknown) => Number.isInteger(value) && Number(value) > 0 && Number(value) < 2 ** 31,
}

/** The expected type of each option. */
export type OptionSchema<Options> = Record<keyof Options, keyof typeof VALIDATORS>

/**
 * Throws `INVALID_CONFIG` for an option that has the wrong type, is required and absent, or is unknown. Unknown
 * options are errors because a misspelled `authorize` must not leave a route unprotected.
 */
export function validateOptions<Options extends object>(
  options: Options,
  schema: OptionSchema<Options>,
  requiredNames: readonly (keyof Options & string)[] = [],
): void {
  assertObject(options)
  for (const name of [...requiredNames, ...Object.keys(options)] as (keyof Options & string)[]) {
    if (!Object.hasOwn(schema, name)) {
      throw createConfigError(`${name}: unknown, expected one of ${Object.keys(schema).join(', ')}`)
    }
    const isOmitted = options[name] === undefined && !requiredNames.includes(name)
    if (!isOmitted && !VALIDATORS[schema[name]](options[name])) {
      throw createConfigError(`${name}: expected ${schema[name]}`)
    }
  }
}

/** Throws `INVALID_CONFIG` unless `config` is an object. */
export function assertObject(config: unknown): void {
  if (!VALIDATORS['an object'](config)) throw createConfigError('expected an object')
}

export function createConfigError(reason: string): ArbiterError {
  return new ArbiterError('INVALID_CONFIG', `invalid config: ${reason}`)
}
