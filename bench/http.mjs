// Benchmarks the routing route and the picker over loopback HTTP.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import autocannon from 'autocannon'
import { STAND_IN_KEY } from '../__test__/support/model-stand-in.mjs'
import { createRouter } from '../dist/index.js'
import { createComparisonRow, formatTiming, summarizeSamples } from './measure.mjs'
import { SMALL_SCREEN, createRequestBodies, createLabel } from './screens.mjs'

/** @typedef {import('./measure.mjs').ResultRow} ResultRow */
/** @typedef {import('./measure.mjs').Timing} Timing */

const JSON_HEADERS = { 'content-type': 'application/json' }
const CONCURRENCY = 200

async function startServer() {
  const child = fork(new URL('server.mjs', import.meta.url))
  const [{ url, modelUrl }] = await once(child, 'message')
  const takeLastModelCall = async () => (child.send('last call'), (await once(child, 'message'))[0])
  return { url, modelUrl, takeLastModelCall, stop: () => child.disconnect() }
}

/** @returns {AsyncGenerator<ResultRow>} */
export async function* benchmarkRoute() {
  const server = await startServer()
  const requests = (await createRequestBodies(SMALL_SCREEN)).map((body) => ({
    method: 'POST',
    headers: JSON_HEADERS,
    body,
  }))
  /** @type {Record<string, number[]>} */
  const rates = { route: [], echo: [] }
  for (let round = 0; round < 6; round += 1) {
    for (const [path, requestsPerSecond] of Object.entries(rates)) {
      const result = await autocannon({ url: `${server.url}/${path}`, connections: 50, duration: 2, requests })
      if (result.non2xx + result.errors > 0) throw new Error(`/${path} failed ${result.non2xx + result.errors} times`)
      if (round > 0) requestsPerSecond.push(result.requests.total / result.duration)
    }
  }
  server.stop()
  const [measured = 0, echoRate = 0] = Object.values(rates).map(
    (requestsPerSecond) => summarizeSamples(requestsPerSecond).median,
  )
  yield {
    name: 'routing route, 50 connections, vs JSON echo',
    measurement: `${measured.toFixed(0)} /s`,
    baseline: `${echoRate.toFixed(0)} /s`,
    ratio: `${(measured / echoRate).toFixed(2)}x`,
  }
}

/** @returns {AsyncGenerator<ResultRow>} */
export async function* benchmarkPicker() {
  const server = await startServer()
  const limits = { maxInFlight: CONCURRENCY, maxCallsPerMinute: 100_000, timeoutMs: 10_000, deadlineMs: 10_000 }
  const router = createRouter({ model: { baseUrl: server.modelUrl, apiKey: STAND_IN_KEY, ...limits } })
  const candidates = [0, 1, 2, 3, 4].map((index) => ({ id: String(index), label: createLabel(index) }))
  let pickCount = 0
  const pickWithAddon = async () => {
    // Each message is unique, so that the picks are not coalesced or cached.
    const { success, error } = await router.groundingLlm({ userInput: `the money one ${pickCount++}`, candidates })
    if (!success) throw new Error(error)
  }
  await pickWithAddon()
  const { path, key, body } = await server.takeLastModelCall()
  const headers = { ...JSON_HEADERS, 'x-goog-api-key': key }
  const pickWithFetch = async () =>
    (await fetch(server.modelUrl + path, { method: 'POST', headers, body: JSON.stringify(body) })).json()

  const runners = [pickWithAddon, pickWithFetch].map((call) => ({
    call,
    durations: /** @type {number[]} */ ([]),
    eventLoopDelays: /** @type {number[]} */ ([]),
  }))
  for (let round = 0; round < 63; round += 1) {
    for (const { call, durations, eventLoopDelays } of runners) {
      const { duration, maxEventLoopDelay } = await measureWithEventLoopDelay(() =>
        Promise.all(Array.from({ length: CONCURRENCY }, call)),
      )
      if (round >= 3) {
        durations.push(duration)
        eventLoopDelays.push(maxEventLoopDelay)
      }
      await server.takeLastModelCall()
    }
  }
  server.stop()
  yield createComparisonRow(
    `groundingLlm, ${CONCURRENCY} at once, vs fetch`,
    runners.map(({ durations }) => summarizeSamples(durations)),
    1,
  )
  const [measured, fetchTiming] = /** @type {[Timing, Timing]} */ (
    runners.map(({ eventLoopDelays }) => summarizeSamples(eventLoopDelays))
  )
  const name = '  longest event-loop delay in a burst'
  yield {
    name,
    measurement: formatTiming(measured),
    baseline: formatTiming(fetchTiming),
    target: '5 ms',
    isTargetMet: measured.median < 5000,
  }
}

/**
 * Returns the duration of `task` and the maximum delay of a 1 ms timer during it, both in microseconds.
 * @param {() => Promise<unknown>} task
 * @returns {Promise<{ duration: number, maxEventLoopDelay: number }>}
 */
async function measureWithEventLoopDelay(task) {
  const startTime = performance.now()
  let [lastTickTime, longestGapMs] = [startTime, 0]
  const recordTick = () => {
    longestGapMs = Math.max(longestGapMs, performance.now() - lastTickTime)
    lastTickTime = performance.now()
  }
  const timer = setInterval(recordTick, 1)
  await task()
  clearInterval(timer)
  recordTick()
  return { duration: (lastTickTime - startTime) * 1000, maxEventLoopDelay: (longestGapMs - 1) * 1000 }
}
