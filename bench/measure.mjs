// Times implementations in interleaved rounds, so that fluctuations in machine load affect all of them equally.

/** @typedef {{ median: number, p99: number, mean: number }} Timing In microseconds. */
/** @typedef {{ name: string, measurement: string, baseline?: string, ratio?: string, target?: string, isTargetMet?: boolean }} ResultRow */

const ROUND_MS = 40

/**
 * Calls each implementation on the same `inputs`, and times every call individually.
 * @template Input
 * @param {Input[]} inputs
 * @param {((input: Input) => unknown)[]} implementations
 * @param {number} [durationSeconds]
 * @returns {Promise<Timing[]>}
 */
export async function measureInterleaved(inputs, implementations, durationSeconds = 3) {
  const runners = implementations.map((run) => ({
    run,
    inputIndex: 0,
    passCount: 0,
    samples: /** @type {number[]} */ ([]),
  }))
  const startTime = performance.now()
  while (performance.now() - startTime < durationSeconds * 1000 || runners.some(({ passCount }) => passCount < 2)) {
    for (const runner of runners) {
      for (const roundEndTime = performance.now() + ROUND_MS; performance.now() < roundEndTime;) {
        const callStartTime = performance.now()
        const result = runner.run(/** @type {Input} */ (inputs[runner.inputIndex]))
        // A synchronous baseline does not incur the overhead of an await.
        if (result instanceof Promise) await result
        runner.samples.push((performance.now() - callStartTime) * 1000)
        runner.inputIndex = (runner.inputIndex + 1) % inputs.length
        if (runner.inputIndex === 0) runner.passCount += 1
      }
    }
  }
  // Uses only complete passes, so that all inputs have equal weight, and discards the first as JIT warm-up.
  return runners.map(({ samples, passCount }) =>
    summarizeSamples(samples.slice(inputs.length, passCount * inputs.length)),
  )
}

/**
 * @param {number[]} samples
 * @returns {Timing}
 */
export function summarizeSamples(samples) {
  const sorted = Float64Array.from(samples).sort()
  const getQuantile = (/** @type {number} */ quantile) =>
    sorted[Math.floor(quantile * (sorted.length - 1))] ?? Number.NaN
  return {
    median: getQuantile(0.5),
    p99: getQuantile(0.99),
    mean: samples.reduce((sum, sample) => sum + sample, 0) / samples.length,
  }
}

/**
 * @param {Timing} timing
 * @returns {string}
 */
export function formatTiming({ median, p99 }) {
  const [scale, unit] = median < 1000 ? [1, 'µs'] : [1000, 'ms']
  return `${(median / scale).toFixed(1)} / ${(p99 / scale).toFixed(1)} ${unit}`
}

/**
 * Creates a row whose ratio is the speedup over the baseline, by median time. `target` is the minimum speedup.
 * @param {string} name
 * @param {Timing[]} timings The timing of chat-arbiter, then that of the baseline.
 * @param {number} [target]
 * @returns {ResultRow}
 */
export function createComparisonRow(name, timings, target) {
  const [measured, baseline] = /** @type {[Timing, Timing]} */ (timings)
  const ratio = baseline.median / measured.median
  return {
    name,
    measurement: formatTiming(measured),
    baseline: formatTiming(baseline),
    ratio: `${ratio.toFixed(2)}x (means ${(baseline.mean / measured.mean).toFixed(2)}x)`,
    ...(target && { target: `${target}x`, isTargetMet: ratio >= target }),
  }
}
