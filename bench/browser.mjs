// Benchmarks in-page routing in Chromium: turn latency, download size and main-thread blocking.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { brotliCompressSync } from 'node:zlib'
import { build } from 'esbuild'
import { launchChromium } from '../__test__/support/chromium.mjs'
import { createRouter } from '../dist/index.js'
import { createRoutingRoute } from '../dist/next/index.js'
import { serveWithFetchHandler } from './adapter.mjs'
import { createComparisonRow, formatTiming, summarizeSamples } from './measure.mjs'
import { createLabel, createScreen } from './screens.mjs'

/** @typedef {import('./measure.mjs').ResultRow} ResultRow */

const LATENCY_MS = 50
const PAGE_LOAD_COUNT = 7
const WASM_URL = new URL('../dist/generated/core.wasm', import.meta.url)
/** A position, a label, a panel on screen, a question and a command. */
const IN_PAGE_MESSAGES = [
  'second',
  createLabel(0),
  'open recent',
  'how do I rename a workspace',
  'create workspace Sprint 12',
]

/**
 * @param {string} [legacyBundlePath] The path of an app's own router: an ES module for a browser, with a `dispatchRouting`.
 * @returns {AsyncGenerator<ResultRow>}
 */
export async function* benchmarkBrowser(legacyBundlePath) {
  const { messages, ...screen } = await createScreen({ options: 3, widgets: 3, items: 5 })
  const staticServer = await startServer(legacyBundlePath)
  const chromium = await launchChromium()
  /** Evaluates `pageFunction` in a new page with an empty cache. */
  const evaluateInNewPage = async (
    /** @type {(argument: any) => unknown} */ pageFunction,
    /** @type {unknown} */ argument,
  ) => {
    const page = await chromium.newPage()
    await page.goto(staticServer.url)
    return page.evaluate(pageFunction, argument).finally(() => page.close())
  }
  const measureTurns = (/** @type {string=} */ module) =>
    evaluateInNewPage(async (args) => (await import('/page/page.js')).measureTurns(...args), [screen, messages, module])

  try {
    const requestCount = await evaluateInNewPage(countRequests, [screen, IN_PAGE_MESSAGES])
    const name = `Chromium ${chromium.version()}: requests made by ${IN_PAGE_MESSAGES.length} ordinary turns`
    yield { name, measurement: String(requestCount), target: '0', isTargetMet: requestCount === 0 }

    const timingsVersusRoute = await measureTurns()
    const turnRowName = 'a turn in the page, 3 options and 3 widgets'
    yield legacyBundlePath
      ? createComparisonRow(`${turnRowName}, vs the app's own router`, await measureTurns('/legacy.js'), 0.5)
      : { name: turnRowName, measurement: formatTiming(timingsVersusRoute[0]), baseline: 'requires --legacy' }
    yield createComparisonRow(`  vs the route, with ${LATENCY_MS} ms of latency`, timingsVersusRoute, 100)

    const [rawKilobytes, brotliKilobytes] = [readFileSync(WASM_URL), brotliCompressSync(readFileSync(WASM_URL))].map(
      ({ length }) => length / 1000,
    )
    const measurement = `${brotliKilobytes.toFixed(0)} KB (${rawKilobytes.toFixed(0)} KB unpacked)`
    yield { name: 'the .wasm, with brotli', measurement, target: '200 KB', isTargetMet: brotliKilobytes <= 200 }

    const longestTasksMs = []
    while (longestTasksMs.length < PAGE_LOAD_COUNT)
      longestTasksMs.push(await evaluateInNewPage(measureLongestLoadTask, screen))
    const [median, worst] = [summarizeSamples(longestTasksMs).median, Math.max(...longestTasksMs)]
    yield {
      name: `the longest task up to a first turn in the page, median / worst of ${PAGE_LOAD_COUNT} loads`,
      measurement: `${median.toFixed(1)} / ${worst.toFixed(1)} ms`,
      target: '50 ms',
      isTargetMet: worst < 50,
    }
  } finally {
    await chromium.close()
    staticServer.close()
  }
}

/**
 * Runs in the page. Counts the requests that `inputs` cause, against a route with a model and a catalog.
 * @param {[import('./page.mjs').Screen, string[]]} screenAndInputs
 * @returns {Promise<number>}
 */
async function countRequests([screen, inputs]) {
  const sendMessages = await (await import('/page/page.js')).loadDispatcher(screen, '/route-with-model')
  let requestCount = 0
  const { fetch } = window
  window.fetch = (...request) => ((requestCount += 1), fetch(...request))
  await sendMessages(inputs)
  return requestCount
}

/**
 * Runs in the page. Returns the longest gap of a 1 ms timer, because the Long Tasks API omits tasks under 50 ms.
 * @param {import('./page.mjs').Screen} screen
 * @returns {Promise<number>}
 */
async function measureLongestLoadTask(screen) {
  let [lastTickTime, longestGapMs] = [performance.now(), 0]
  const recordTick = () =>
    ([lastTickTime, longestGapMs] = [performance.now(), Math.max(longestGapMs, performance.now() - lastTickTime)])
  setInterval(recordTick, 1)
  await (await import('/page/page.js')).loadDispatcher(screen, '/route')
  recordTick()
  return longestGapMs
}

/**
 * @param {string} [legacyBundlePath]
 * @returns {Promise<{ url: string, close(): void }>}
 */
async function startServer(legacyBundlePath) {
  const entryPoints = [fileURLToPath(new URL('page.mjs', import.meta.url))]
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', minify: true, write: false })
  const files = new Map([
    ['/', ['text/html', '<!doctype html>']],
    // Served from a subdirectory, because esbuild does not rewrite the relative URL of core.wasm.
    ['/page/page.js', ['text/javascript', outputFiles[0].contents]],
    ['/generated/core.wasm', ['application/wasm', readFileSync(WASM_URL)]],
    ['/legacy.js', ['text/javascript', legacyBundlePath && readFileSync(legacyBundlePath)]],
  ])

  process.env.SELECTION_INTENT_ARBITRATION_V1 = 'true'
  const picker = async () => ({ decision: /** @type {const} */ ('need_more_info'), confidence: 0 })
  const modelRouteOptions = { router: createRouter({ picker }), authorize: () => true, loadCatalog: () => ({}) }
  const routes = new Map([
    ['/route', createRoutingRoute({ router: createRouter({ model: false }) })],
    ['/route-with-model', createRoutingRoute(modelRouteOptions)],
  ])

  const server = createServer(async (incoming, outgoing) => {
    const route = routes.get(incoming.url ?? '')
    if (route) return sleep(LATENCY_MS).then(() => serveWithFetchHandler(route, incoming, outgoing))
    const [type = 'text/plain', content] = files.get(incoming.url ?? '') ?? []
    // Cross-origin isolation improves the timer resolution from 100 µs to 5 µs.
    const isolationHeaders = {
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    }
    outgoing.writeHead(content ? 200 : 404, { 'content-type': type, ...isolationHeaders }).end(content)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${/** @type {any} */ (server.address()).port}`, close: () => server.close() }
}
