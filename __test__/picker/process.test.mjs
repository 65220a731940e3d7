import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { Worker } from 'node:worker_threads'
import { STAND_IN_KEY } from '../support/model-stand-in.mjs'
import { BUDGET_ANSWER, CANDIDATES, requestPick, BUDGET_RESPONSE, setUpRouter, startScopedStandIn } from './support.mjs'

/** Creates a script whose `requestPick()` calls the stand-in, with the API key in `env`. */
function createPickScript(standIn, body) {
  return `
    const { createRouter } = require(${JSON.stringify(fileURLToPath(new URL('../../dist/index.js', import.meta.url)))})
    const router = createRouter({ model: { baseUrl: '${standIn.url}', timeoutMs: 20000 } })
    const requestPick = () => router.groundingLlm({ userInput: 'the money one', candidates: ${JSON.stringify(CANDIDATES)} })
    ${body}`
}

const env = { ...process.env, GEMINI_API_KEY: STAND_IN_KEY }

async function runAndParseOutput(source, variables) {
  const options = { env: { ...env, ...variables }, timeout: 30_000 }
  return JSON.parse((await promisify(execFile)(process.execPath, ['-e', source], options)).stdout)
}

test('a pick keeps Node alive, and its idle connection does not; no CA store is needed', async (t) => {
  const standIn = await startScopedStandIn(t, BUDGET_RESPONSE)
  const source = createPickScript(
    standIn,
    'requestPick().then(({ response }) => console.log(JSON.stringify(response)))',
  )
  assert.deepEqual(
    await runAndParseOutput(source, { SSL_CERT_FILE: 'no-such-file', SSL_CERT_DIR: 'no-such-directory' }),
    BUDGET_ANSWER,
  )
})

test('no thread starts before the first pick', { skip: process.platform !== 'linux' }, async (t) => {
  const body = `
    const fs = require('node:fs')
    const readThreadName = (task) => fs.readFileSync('/proc/self/task/' + task + '/comm', 'utf8')
    const countAddonThreads = () => fs.readdirSync('/proc/self/task').map(readThreadName).filter((name) => /arbiter|tokio/.test(name)).length
    router.dispatchRouting({ input: 'hello' }).then(countAddonThreads).then(async (before) => {
      await requestPick()
      console.log(JSON.stringify([before, countAddonThreads()]))
    })`
  assert.deepEqual(
    await runAndParseOutput(createPickScript(await startScopedStandIn(t, BUDGET_RESPONSE), body)),
    [0, 1],
  )
})

test('a worker thread picks with its own environment', async (t) => {
  const body = `requestPick().then(({ response }) => require('node:worker_threads').parentPort.postMessage(response))`
  const worker = new Worker(createPickScript(await startScopedStandIn(t, BUDGET_RESPONSE), body), { eval: true, env })
  assert.deepEqual(await Promise.all([once(worker, 'message'), once(worker, 'exit')]), [[BUDGET_ANSWER], [0]])
})

test('terminating a worker during a pick does not affect other picks', async (t) => {
  const { router, standIn } = await setUpRouter(t, () => worker.terminate().then(() => BUDGET_RESPONSE))
  const worker = new Worker(createPickScript(standIn, 'requestPick()'), { eval: true, env })
  await once(worker, 'exit')
  await standIn.calls[0].closed
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
})
