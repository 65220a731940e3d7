// chat-arbiter/wasm as Next.js bundles it: for Chromium, for the edge runtime and for Node.
import assert from 'node:assert/strict'
import { cpSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { runNpm } from '../../scripts/npm.mjs'
import { packDirectory, ROOT_DIRECTORY } from '../../scripts/pack-release.mjs'
import { launchChromium } from '../support/chromium.mjs'
import { startModelStandIn } from '../support/model-stand-in.mjs'
import { startNextServer } from '../support/next-server.mjs'
import { createTempDirectory, NEXT_HOSTS, createNextProject } from './project.mjs'

const MODEL_ONLY_MESSAGE = 'the money one'
const isWasmPath = (path) => path.endsWith('.wasm')

for (const host of NEXT_HOSTS) {
  test(`chat-arbiter/wasm in ${host}`, async (t) => {
    const cwd = createNextProject(t, 'wasm-app', host)
    runNpm(['install', '--ignore-scripts', packDirectory(ROOT_DIRECTORY, createTempDirectory(t))], { cwd })

    await t.test('with the addon', async (subtest) => {
      const app = await buildAndServe(subtest, cwd)
      await testDispatcher(subtest, app)
      await testLoadRouter(subtest, app)
    })

    await t.test('without the addon or any bundler config', async (subtest) => {
      rmSync(join(cwd, 'app/api/chat'), { recursive: true })
      await testLoadRouter(subtest, await buildAndServe(subtest, cwd, { WITHOUT_ADDON: 'true' }))
    })
  })
}

async function testDispatcher(t, { open }) {
  await t.test('an ordinary turn makes no request, and one for the model does', async () => {
    const { sendMessage, requests, waitForInPageRouting, context } = await open('/in-page')
    await waitForInPageRouting()
    requests.length = 0
    assert.equal(await sendMessage('taxes'), 'Taxes, page')
    assert.deepEqual(requests, [])
    assert.equal(await sendMessage(MODEL_ONLY_MESSAGE), 'Taxes, server')

    await context.setOffline(true)
    assert.deepEqual(
      [await sendMessage('first'), await sendMessage(MODEL_ONLY_MESSAGE)],
      ['Garden, page', 'nothing, page'],
    )
  })

  await t.test('a locale is routed on the server until the page has loaded it', async () => {
    const { sendMessage, waitForInPageRouting } = await open('/in-page')
    await waitForInPageRouting()
    assert.equal(await sendMessage('die zweite', 'de'), 'Taxes, server')
    await waitForInPageRouting('de')
  })

  await t.test('under a policy that forbids WebAssembly, the route is used', async () => {
    const { sendMessage, waitUntil, consoleMessages } = await open('/in-page?strict=1')
    await waitUntil(() => consoleMessages.some((text) => /did not load in the page.*Content Security/is.test(text)))
    assert.equal(await sendMessage('second'), 'Taxes, server')
  })

  await t.test('a page without `inPage` fetches no core', async () => {
    const { sendMessage, requests, page } = await open('/route-only')
    assert.equal(await sendMessage('second'), 'Taxes, server')
    await page.waitForLoadState('networkidle')
    assert.deepEqual(requests.filter(isWasmPath), [])
  })
}

async function testLoadRouter(t, { open, url }) {
  await t.test('loadRouter routes in a page', async () => {
    const { sendMessage, requests } = await open('/alone')
    assert.equal(await sendMessage('second'), 'Taxes')
    assert.equal(requests.filter(isWasmPath).length, 1)
  })

  await t.test('a language is fetched on first use, and not before', async () => {
    const { sendMessage, page, requests } = await open('/alone')
    await sendMessage('second')
    const isGerman = async (path) => (await (await fetch(url + path)).text()).includes('zweite')
    await page.waitForLoadState('networkidle')
    assert.ok(!(await Promise.all(requests.splice(0).map(isGerman))).includes(true))
    assert.equal(await sendMessage('die zweite', 'de'), 'Taxes')
    assert.deepEqual(await Promise.all(requests.map(isGerman)), [true])
  })

  for (const runtime of ['edge', 'node']) {
    await t.test(`loadRouter routes in the ${runtime} runtime`, async () => {
      const sendMessage = async (query) => (await fetch(`${url}/api/${runtime}?${query}`)).text()
      assert.equal(await sendMessage('input=second'), 'Taxes')
      assert.equal(await sendMessage('input=die+zweite&locale=de'), 'Taxes')
    })
  }
}

/** Builds the app, and serves its standalone output from a directory in which no other package resolves. */
async function buildAndServe(t, cwd, buildEnv) {
  rmSync(join(cwd, '.next'), { recursive: true, force: true })
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...buildEnv }
  runNpm(['exec', '--no', '--', 'next', 'build'], { cwd, env })
  const standaloneDirectory = join(createTempDirectory(t), 'standalone')
  renameSync(join(cwd, '.next/standalone'), standaloneDirectory)
  cpSync(join(cwd, '.next/static'), join(standaloneDirectory, '.next/static'), { recursive: true })

  const standIn = await startModelStandIn(() => ({ picks: 'Taxes' }))
  t.after(() => standIn.close())
  const flags = { SELECTION_INTENT_ARBITRATION_V1: 'true', GROUNDING_LLM_FALLBACK: 'true' }
  const { url, stop } = await startNextServer(['server.js'], { cwd: standaloneDirectory, standIn, env: flags })
  t.after(stop)
  const browser = await launchChromium()
  t.after(() => browser.close())
  return { url, open: (path) => openPage(browser, url + path) }
}

async function openPage(browser, pageUrl) {
  const context = await browser.newContext()
  const page = await context.newPage()
  const [requests, consoleMessages] = [[], []]
  page.on('request', (request) => requests.push(new URL(request.url()).pathname))
  page.on('console', (message) => consoleMessages.push(message.text()))
  await page.goto(pageUrl)
  const sendMessage = (...message) => page.evaluate((args) => window.sendMessage(...args), message)
  const waitUntil = async (predicate) => {
    for (let attemptCount = 0; !(await predicate()); attemptCount += 1) {
      assert.ok(attemptCount < 300, `Timed out waiting on ${pageUrl}. Console output: ${consoleMessages.join('\n')}`)
      await page.waitForTimeout(100)
    }
  }
  await waitUntil(() => page.evaluate(() => 'sendMessage' in window))
  const waitForInPageRouting = (locale) => waitUntil(async () => (await sendMessage('1', locale)) === 'Garden, page')
  return { context, page, requests, consoleMessages, sendMessage, waitUntil, waitForInPageRouting }
}
