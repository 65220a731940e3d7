// Benchmarks a single turn through each public entry point.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { recognizeChoices } from 'botbuilder-dialogs'
import { dispatchRouting, dispatchRoutingJson, resolvePanel } from '../dist/index.js'
import { createComparisonRow, formatTiming, measureInterleaved, summarizeSamples } from './measure.mjs'
import {
  LARGE_SCREEN,
  SMALL_SCREEN,
  createRequestBodies,
  createLabel,
  createMessageMix,
  createScreen,
} from './screens.mjs'

/** @typedef {import('./measure.mjs').ResultRow} ResultRow */
/** @typedef {{ input: string, options: string[] }} Case */

const echoJson = (/** @type {string} */ body) => JSON.stringify(JSON.parse(body))

/**
 * @param {string} [corpusDirectory] A directory of `.jsonl` files whose lines have `input` and `options`.
 * @returns {AsyncGenerator<ResultRow>}
 */
export async function* benchmarkChoices(corpusDirectory) {
  const labels = [0, 1, 2, 3, 4].map(createLabel)
  const cases = corpusDirectory
    ? readCases(corpusDirectory)
    : createMessageMix(labels).map((input) => ({ input, options: labels }))
  const inputs = cases.map(({ input, options }) => {
    const chatOptions = options.map((text, id) => ({ id: String(id), label: text }))
    return {
      input,
      options,
      request: { input, events: [{ type: /** @type {const} */ ('options_shown'), options: chatOptions }] },
    }
  })
  const timings = await measureInterleaved(inputs, [
    ({ request }) => dispatchRouting(request),
    ({ input, options }) => recognizeChoices(input, options),
  ])
  yield createComparisonRow(`dispatchRouting, ${inputs.length} messages, vs recognizeChoices`, timings, 5)
}

/**
 * @param {string} directory
 * @returns {Case[]}
 */
function readCases(directory) {
  const files = readdirSync(directory).filter((file) => file.endsWith('.jsonl'))
  const lines = files.flatMap((file) => readFileSync(join(directory, file), 'utf8').trim().split('\n'))
  return lines.map((line) => JSON.parse(line)).filter(({ options }) => options?.length > 0)
}

/** @returns {AsyncGenerator<ResultRow>} */
export async function* benchmarkJson() {
  for (const size of [SMALL_SCREEN, LARGE_SCREEN]) {
    const inputs = (await createRequestBodies(size)).map((text) => ({ text, bytes: Buffer.from(text) }))
    const name = `dispatchRoutingJson, ${size.options} options, ${size.widgets} x ${size.items} items`
    const [bytesTiming, stringTiming, echoTiming] = await measureInterleaved(inputs, [
      ({ bytes }) => dispatchRoutingJson(bytes),
      ({ text }) => dispatchRoutingJson(text),
      ({ text }) => echoJson(text),
    ])
    if (!bytesTiming || !stringTiming || !echoTiming) return
    yield createComparisonRow(`${name}, bytes, vs JSON echo`, [bytesTiming, echoTiming])
    yield createComparisonRow(`${name}, string, vs JSON echo`, [stringTiming, echoTiming])
    const results = await Promise.all(inputs.map(({ bytes }) => dispatchRoutingJson(bytes)))
    const { median } = summarizeSamples(results.map((result) => Buffer.byteLength(result)))
    yield { name: '  payload size', measurement: `${inputs[0]?.bytes.length} B in, ${median} B out` }
  }
}

/** @returns {AsyncGenerator<ResultRow>} */
export async function* benchmarkLargeRequests() {
  const panels = Array.from({ length: 1000 }, (_, index) => ({
    id: `p${index}`,
    title: createLabel(index),
    type: `type_${index % 7}`,
  }))
  const names = [createLabel(500), 'tax', 'recent', 'hirng board', 'spaceship']
  for (const timing of await measureInterleaved(names, [(name) => resolvePanel({ name, panels })], 1)) {
    yield { name: 'resolvePanel, 1,000 rows', measurement: formatTiming(timing) }
  }
  for (const items of [100, 1000]) {
    const timings = await measureInterleaved(
      await createRequestBodies({ options: 12, widgets: 5, items }),
      [dispatchRoutingJson, echoJson],
      2,
    )
    yield createComparisonRow(
      `dispatchRoutingJson, ${(5 * items).toLocaleString('en')} widget items, vs JSON echo`,
      timings,
    )
  }
  const { request, messages } = await createScreen(LARGE_SCREEN)
  const longMessages = [messages.slice(-3), messages.slice(4, 12)].map((parts) =>
    `${parts.join(' ')} `.repeat(40).slice(0, 2000),
  )
  for (const timing of await measureInterleaved(longMessages, [(input) => dispatchRouting({ input, ...request })], 1)) {
    yield { name: 'dispatchRouting, 2,000 characters, 112 items', measurement: formatTiming(timing) }
  }
}
