// Benchmarks the addon's startup time and memory, and its memory over a million turns.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { summarizeSamples } from './measure.mjs'

/** @typedef {import('./measure.mjs').ResultRow} ResultRow */

const BYTES_PER_MB = 1024 * 1024
const PRINT_RSS_SCRIPT = 'process.stdout.write(String(process.memoryUsage.rss()))'
const FIRST_TURN_SCRIPT = `require(${JSON.stringify(fileURLToPath(new URL('..', import.meta.url)))})
  .dispatchRouting({ input: 'second', events: [{ type: 'options_shown', options: [{ id: 'a', label: 'A' }, { id: 'b', label: 'B' }] }] })
  .then(() => ${PRINT_RSS_SCRIPT})`

/** @returns {AsyncGenerator<ResultRow>} */
export async function* benchmarkStartup() {
  const runs = Array.from({ length: 40 }, () =>
    [FIRST_TURN_SCRIPT, PRINT_RSS_SCRIPT].map((script) => {
      const startTime = performance.now()
      const rssBytes = Number(execFileSync(process.execPath, ['-e', script]))
      return { ms: performance.now() - startTime, mb: rssBytes / BYTES_PER_MB }
    }),
  )
  for (const [unit, name] of /** @type {const} */ ([
    ['ms', 'require and a first turn, over bare Node'],
    ['mb', '  memory, over bare Node'],
  ])) {
    const { median } = summarizeSamples(
      runs.map(([withAddon, baseline]) => (withAddon?.[unit] ?? 0) - (baseline?.[unit] ?? 0)),
    )
    const unitLabel = unit === 'mb' ? 'MB' : unit
    yield {
      name,
      measurement: `${median.toFixed(1)} ${unitLabel}`,
      target: `15 ${unitLabel}`,
      isTargetMet: median < 15,
    }
  }
}

/** @returns {AsyncGenerator<ResultRow>} */
export async function* benchmarkMemory() {
  const stdout = String(execFileSync(process.execPath, [fileURLToPath(new URL('million-turns.mjs', import.meta.url))]))
  const megabytes = stdout
    .trim()
    .split('\n')
    .map((rssBytes) => (Number(rssBytes) / BYTES_PER_MB).toFixed(0))
  yield { name: 'memory after each 250,000 of a million turns', measurement: `${megabytes.join(', ')} MB` }
}
