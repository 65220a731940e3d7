// Usage: npm run bench -- [--corpus DIRECTORY] [--legacy FILE] [choices] [json] [large] [limits] [route] [picker] [start] [memory] [browser]
import { cpus } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { benchmarkBrowser } from './browser.mjs'
import { benchmarkMemory, benchmarkStartup } from './footprint.mjs'
import { benchmarkPicker, benchmarkRoute } from './http.mjs'
import { benchmarkLimits } from './limits.mjs'
import { benchmarkChoices, benchmarkJson, benchmarkLargeRequests } from './turns.mjs'

const { values, positionals } = parseArgs({
  options: { corpus: { type: 'string' }, legacy: { type: 'string' } },
  allowPositionals: true,
})
const [corpusDirectory, legacyBundlePath] = [values.corpus, values.legacy].map(
  (path) => path && resolve(process.env.INIT_CWD ?? '', path),
)
const SUITES = new Map(
  Object.entries({
    choices: () => benchmarkChoices(corpusDirectory),
    json: benchmarkJson,
    large: benchmarkLargeRequests,
    limits: benchmarkLimits,
    route: benchmarkRoute,
    picker: benchmarkPicker,
    start: benchmarkStartup,
    memory: benchmarkMemory,
    browser: () => benchmarkBrowser(legacyBundlePath),
  }),
)

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}. Times are median / p99.\n`)
console.log('| Work | chat-arbiter | Baseline | Ratio | Target |\n|---|---|---|---|---|')
for (const suiteName of positionals.length > 0 ? positionals : SUITES.keys()) {
  const runSuite = SUITES.get(suiteName)
  if (!runSuite) throw new Error(`Unknown benchmark "${suiteName}". Expected one of: ${[...SUITES.keys()].join(', ')}.`)
  for await (const { name, measurement, baseline = '', ratio = '', target, isTargetMet } of runSuite()) {
    console.log(
      `| ${name} | ${measurement} | ${baseline} | ${ratio} | ${target ? `${target}: ${isTargetMet ? 'met' : 'missed'}` : ''} |`,
    )
  }
}
