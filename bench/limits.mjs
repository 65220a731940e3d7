// Benchmarks the most expensive requests within the limits, and how selection time scales with its size.
import { createRouter } from '../dist/index.js'
import { formatTiming, measureInterleaved } from './measure.mjs'
import { createLabel } from './screens.mjs'

/** @typedef {import('./measure.mjs').ResultRow} ResultRow */

const TARGET_MS = 100

/** A rule with exponentially many parses of a run of "zz". */
const AMBIGUOUS_CARDINAL = { en: { numbers: '<cardinal> = (zz @1 | zz @2 | zz zz @3)+' } }

/**
 * @typedef {object} Scenario
 * @property {string} description
 * @property {number} count The number of options.
 * @property {(index: number) => string} createLabelAt
 * @property {string[]} [aliases] The aliases of each option.
 * @property {import('chat-arbiter').RouterConfig['languages']} [languages]
 */

/** @type {Scenario[]} Each reaches the limit of 4 MiB or 10,000 items, or exhausts the work budget. */
const SCENARIOS = [
  { description: 'ordinary labels', count: 10_000, createLabelAt: createLabel },
  { description: 'labels that normalise to 18 times their length', count: 690, createLabelAt: () => 'ﷺ'.repeat(1999) },
  { description: 'labels of 1,000 short words', count: 2_000, createLabelAt: repeatBeforeIndex('x y ', 497) },
  { description: 'labels of accented words', count: 10_000, createLabelAt: repeatBeforeIndex('été x ', 45) },
  {
    description: 'labels of times',
    count: 10_000,
    createLabelAt: repeatBeforeIndex('Monday 2 March at 3:30 pm, ', 13),
  },
  {
    description: 'labels that are nearly the same',
    count: 10_000,
    createLabelAt: repeatBeforeIndex('quarterly planning ', 19),
  },
  {
    description: 'labels of number words',
    count: 7_000,
    createLabelAt: repeatBeforeIndex('one hundred twenty two ', 24),
  },
  {
    description: 'labels with 240,000 aliases',
    count: 10,
    createLabelAt: createLabel,
    aliases: Array(24_000).fill('1'),
  },
  { description: 'labels with 940,000 aliases', count: 10_000, createLabelAt: String, aliases: Array(94).fill('x') },
  {
    description: 'labels that an ambiguous custom <cardinal> matches',
    count: 1_000,
    createLabelAt: repeatBeforeIndex('x zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz ', 4),
    languages: AMBIGUOUS_CARDINAL,
  },
]

const MESSAGES = [
  'second',
  'x',
  'yes',
  'not x '.repeat(12),
  'x y '.repeat(500),
  'x and y and '.repeat(166),
  'monday at 3:30 pm '.repeat(110),
  'quartely planing '.repeat(19),
  'quarterly planning '.repeat(30),
  'ﷺ'.repeat(1999),
  'archive all but x',
  '1, '.repeat(58),
  'one hundred twenty two '.repeat(30),
  'zz '.repeat(100),
]

/** @returns {AsyncGenerator<ResultRow>} */
export async function* benchmarkLimits() {
  const config = { model: /** @type {const} */ (false), commands: { archive: { many: true } } }
  for (const { description, languages, ...list } of SCENARIOS) {
    const { dispatchRoutingJson } = createRouter({ ...config, languages })
    const bodies = MESSAGES.map((input) => createRequestBody(input, list))
    const timings = await measureInterleaved(
      [null],
      bodies.map((bytes) => () => dispatchRoutingJson(bytes)),
      1,
    )
    const slowestTiming = timings.reduce((slowest, timing) => (timing.median > slowest.median ? timing : slowest))
    const name = `The slowest of ${MESSAGES.length} messages, ${list.count.toLocaleString('en')} ${description}`
    yield {
      name,
      measurement: formatTiming(slowestTiming),
      target: `${TARGET_MS} ms`,
      isTargetMet: slowestTiming.median <= TARGET_MS * 1000,
    }
  }
  const { dispatchRoutingJson } = createRouter(config)
  for (const count of [500, 5_000]) {
    for (const timing of await measureInterleaved(
      [createRequestBody(`archive 1 to ${count}`, { count, createLabelAt: createLabel })],
      [dispatchRoutingJson],
      1,
    )) {
      yield { name: `A range over ${count.toLocaleString('en')} items`, measurement: formatTiming(timing) }
    }
  }
}

/**
 * @param {string} input
 * @param {Pick<Scenario, 'count' | 'createLabelAt' | 'aliases'>} list
 * @returns {Uint8Array}
 */
function createRequestBody(input, { count, createLabelAt, aliases }) {
  const options = Array.from({ length: count }, (_, index) => ({
    id: String(index),
    label: createLabelAt(index),
    aliases,
  }))
  return Buffer.from(JSON.stringify({ input, events: [{ type: 'options_shown', options }] }))
}

/**
 * Returns a label factory, whose labels are `text` repeated `repeatCount` times and then the option's index.
 * @param {string} text
 * @param {number} repeatCount
 * @returns {Scenario['createLabelAt']}
 */
function repeatBeforeIndex(text, repeatCount) {
  return (index) => `${text.repeat(repeatCount)}${index}`
}
