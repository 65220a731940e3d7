import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'

export const SEED = Number(process.env.PROPERTY_SEED ?? 2027)
export const RUN_COUNT = Number(process.env.PROPERTY_RUNS ?? 200)
const MAX_REPORTED_FAILURES = Number(process.env.PROPERTY_FAULTS ?? 0)

/** The minimum number of checked cases per run. Below it, a property is considered vacuous. */
const MIN_CHECKED_RATIO = 0.05

/**
 * Declares a test that `check` holds for generated values. A check that has a precondition returns how many cases met
 * it, so that the test fails when almost none do.
 */
export function testProperty(name, ...args) {
  const [check, arbitraries] = [args.at(-1), args.slice(0, -1)]
  it(name, async (test) => {
    let checkedCount = 0
    const checkAndCount = async (...values) => void (checkedCount += Number((await check(...values)) ?? 1))
    if (MAX_REPORTED_FAILURES > 0) await reportAllFailures(arbitraries, checkAndCount)
    else await fc.assert(fc.asyncProperty(...arbitraries, checkAndCount), { seed: SEED, numRuns: RUN_COUNT })
    test.diagnostic(`${checkedCount} cases checked`)
    assert.ok(
      checkedCount >= RUN_COUNT * MIN_CHECKED_RATIO,
      `only ${checkedCount} cases in ${RUN_COUNT} runs met the precondition`,
    )
  })
}

/** Continues after the first failure, and reports the shortest ones. */
async function reportAllFailures(arbitraries, check) {
  const failures = new Set()
  for (const values of await fc.sample(fc.tuple(...arbitraries), { seed: SEED, numRuns: RUN_COUNT })) {
    await check(...values).catch(({ message }) => failures.add(message))
  }
  const shortest = [...failures].toSorted((a, b) => a.length - b.length).slice(0, MAX_REPORTED_FAILURES)
  if (failures.size > 0) assert.fail([`${failures.size} failures in ${RUN_COUNT} runs`, ...shortest].join('\n'))
}
