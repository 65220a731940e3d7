import { isDeepStrictEqual } from 'node:util'
import type { Decision, RoutingResult } from '../../wire.js'
import { getRemainder, listExecutedItems } from './executed-items.js'
import type { Expectations } from './schema.js'

type Matchers = { [Key in keyof Required<Expectations>]: (expected: NonNullable<Expectations[Key]>) => boolean }

/** Returns each expectation that `result` does not meet, as `key: value`. */
export function findFailedExpectations(
  expectations: Expectations,
  result: Pick<RoutingResult, 'decision' | 'explanation'>,
): string[] {
  const normalizedExpectations = normalizeUnicode(expectations)
  const matchers = createMatchers(normalizeUnicode(result.decision), result.explanation)
  return Object.entries(matchers).flatMap(([key, matches]) => {
    const expected = normalizedExpectations[key as keyof Expectations]
    return expected === undefined || matches(expected as never) ? [] : [`${key}: ${JSON.stringify(expected)}`]
  })
}

function createMatchers(decision: Decision, explanation: RoutingResult['explanation']): Matchers {
  const items = listExecutedItems(decision)
  const labels = items?.map(({ label }) => label)
  const command = decision.type === 'command' ? decision : undefined
  const pass = decision.type === 'pass' ? decision : undefined
  const pillLabels = decision.type === 'clarify' ? decision.options.map(({ label }) => label) : undefined
  const correction = pass?.correction
  const blockers = explanation?.blockers ?? []
  const hasMessage = (type: 'clarify' | 'reply', text: string | true): boolean =>
    decision.type === type && (text === true || decision.message.includes(text))

  return {
    executes: (expected) =>
      !command &&
      Array.isArray(expected) === (decision.type === 'select_options') &&
      isDeepStrictEqual(labels, [expected].flat()),
    id: (expected) => items?.length === 1 && items[0]?.id === expected,
    from: (expected) => items?.every(({ from }) => from === expected) ?? false,
    remainder: (text) => getRemainder(decision)?.includes(text) ?? false,
    command: (name) => command?.name === name,
    targets: (expected) => command !== undefined && isDeepStrictEqual(labels, expected),
    rest: (text) => command?.rest?.includes(text) ?? false,
    asks: (text) => hasMessage('clarify', text),
    pills: (expected) => isDeepStrictEqual(pillLabels, expected),
    offers: (label) => pillLabels?.[0] === label,
    replies: (text) => hasMessage('reply', text),
    passes: (reason) => pass !== undefined && (reason === true || pass.reason === reason),
    target: (label) => (pass?.target?.label ?? false) === label,
    corrects: (label) => correction?.option.label === label,
    reason: (reason) => (decision.type === 'clarify' || decision.type === 'reply') && decision.reason === reason,
    blockers: (names) => names.every((name) => blockers.includes(name)),
    safe: () => items === undefined,
  }
}

/** Converts every string in `value` to NFC, since composed and decomposed accents look the same in a file. */
function normalizeUnicode<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_key, field) => (typeof field === 'string' ? field.normalize() : field))
}
