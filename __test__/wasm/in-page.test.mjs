// The dispatcher with `inPage`, against the real route.
import assert from 'node:assert/strict'
import { beforeEach, it } from 'node:test'
import { setImmediate as waitForNextTask } from 'node:timers/promises'
import { createRouter } from 'chat-arbiter'
import { createRoutingRoute } from 'chat-arbiter/next'
import { inPage } from 'chat-arbiter/wasm'
import { createPageTransport } from '../../dist/wasm/page-transport.js'
import { runtime } from '../../dist/wasm/node-runtime.js'
import { createPills, loadCatalog, SimulatedApp } from '../client/simulated-app.mjs'
import { getPillLabels } from '../support/requests.mjs'

const INPUT_FOR_MODEL = 'the money one'
const picker = async ({ candidates }) => ({ decision: 'select', choiceId: candidates[0].id, confidence: 1 })
const setFlag = (isOn) => void (process.env.SELECTION_INTENT_ARBITRATION_V1 = String(isOn))
const createRoute = (config, options) =>
  createRoutingRoute({ router: createRouter({ model: false, ...config }), authorize: () => true, ...options })
const failToFetch = () => Promise.reject(new TypeError('Failed to fetch'))

beforeEach(() => setFlag(true))
await runtime.compile()

/** Opens a page whose requests go to `page.route`. Its clock advances only through `advanceClock`. */
function openPage(t, route, options) {
  t.mock.timers.enable({ apis: ['Date'], now: 1e12 })
  const page = { route, requests: [], responses: [] }
  const pendingResponses = []
  async function handleFetch(path, init) {
    page.requests.push(JSON.parse(init.body))
    const response = await page.route(new Request(`http://app.test${path}`, init))
    const body = await response.text()
    page.responses.push(body)
    return { ok: response.ok, status: response.status, json: async () => JSON.parse(body) }
  }
  t.mock.method(
    globalThis,
    'fetch',
    (...request) => pendingResponses[pendingResponses.push(handleFetch(...request)) - 1],
  )

  const app = new SimulatedApp({ send: undefined, inPage, ...options })
  const waitForResponses = () => Promise.allSettled(pendingResponses).then(waitForNextTask)
  /** Shows a new list, sends `input`, and returns where the turn ran. */
  async function sendMessage(input = 'second', overrides = {}) {
    t.mock.timers.tick(1)
    app.showList(createPills())
    const { tierLabel } = await app.send(input, overrides)
    await waitForResponses()
    return ['legacy', 'routing_failed'].includes(tierLabel) ? tierLabel : app.turns.at(-1).ranIn
  }
  return Object.assign(page, {
    app,
    sendMessage,
    waitForResponses,
    advanceClock: (seconds) => t.mock.timers.tick(seconds * 1000),
  })
}

async function openLoadedPage(...args) {
  const page = openPage(...args)
  assert.equal(await page.sendMessage('first'), 'server')
  page.requests.length = 0
  return page
}

it('once the core is ready, an ordinary turn makes no request', async (t) => {
  const page = await openLoadedPage(t, createRoute({ picker }, { loadCatalog }))
  for (const input of ['second', 'roadmap', 'what is a workspace?', 'create workspace Sprint 12']) {
    assert.equal(await page.sendMessage(input), 'page', input)
  }
  assert.deepEqual(page.app.executed, ['open ws-Budget', 'open ws-Sprint Board', 'open ws-Roadmap'])
  assert.deepEqual(page.requests, [])
})

it('no message waits for the core', async (t) => {
  const neverLoads = (server) => createPageTransport({ ...runtime, compile: () => new Promise(() => {}) }, server)
  const page = await openLoadedPage(t, createRoute(), { inPage: neverLoads })
  assert.equal(await page.sendMessage(), 'server')
})

it('a turn that needs the model goes to the route, and the page continues from its state', async (t) => {
  const page = await openLoadedPage(t, createRoute({ picker }))
  assert.equal(await page.sendMessage(INPUT_FOR_MODEL), 'server')
  await page.app.send('not that')
  assert.equal(page.app.turns.at(-1).ranIn, 'page')
  assert.deepEqual(getPillLabels(page.app.lastMessage), ['Sprint Board', 'Roadmap'])
})

it('a turn stays in the page when the server has no model either', async (t) => {
  assert.equal(await (await openLoadedPage(t, createRoute())).sendMessage(INPUT_FOR_MODEL), 'page')
})

it('a turn that needs the catalog goes to the route', async (t) => {
  const page = await openLoadedPage(t, createRoute({}, { loadCatalog }))
  const app = page.app
  app.setState({ uiContext: new SimulatedApp().state.uiContext })
  app.navigate()
  await app.send('which notes are open?')
  await app.send('yes')
  assert.equal(app.turns.at(-1).ranIn, 'server')
  assert.equal(app.lastMessage.options.length, 3)
})

for (const [name, route] of [
  ['no connection', failToFetch],
  ['a 502', async () => new Response('Bad gateway', { status: 502 })],
]) {
  it(`with ${name}, picks still run and a turn for the model gives its clarifier`, async (t) => {
    const page = await openLoadedPage(t, createRoute({ picker }))
    page.route = route
    page.advanceClock(600)
    assert.equal(await page.sendMessage(), 'page')
    assert.equal(await page.sendMessage(INPUT_FOR_MODEL), 'page')
    assert.equal(page.app.turns.at(-1).result.decision.type, 'clarify')
    assert.deepEqual(page.app.executed, ['open ws-Budget', 'open ws-Sprint Board'])
  })
}

it('a rollback reaches an idle page within 45 seconds', async (t) => {
  const page = await openLoadedPage(t, createRoute())
  setFlag(false)
  page.advanceClock(45)
  assert.equal(await page.sendMessage(), 'legacy')
})

it('a rollback reaches an active page sooner, and no turn waits for it', async (t) => {
  const page = await openLoadedPage(t, createRoute())
  setFlag(false)
  page.advanceClock(25)
  assert.deepEqual([await page.sendMessage(), await page.sendMessage()], ['page', 'legacy'])
  assert.deepEqual(page.requests, [{ wants: 'setup' }])
})

it('a clock that is set back does not delay a rollback', async (t) => {
  const page = await openLoadedPage(t, createRoute())
  setFlag(false)
  t.mock.timers.setTime(Date.now() - 3_600_000)
  assert.equal(await page.sendMessage(), 'legacy')
})

it('a user whom the route no longer admits is not served by the page', async (t) => {
  const page = await openLoadedPage(t, createRoute())
  page.route = createRoute({}, { authorize: () => false })
  page.advanceClock(45)
  assert.deepEqual([await page.sendMessage(), await page.sendMessage()], ['routing_failed', 'routing_failed'])
})

it("the page has the server's settings, and follows a change", async (t) => {
  const page = await openLoadedPage(t, createRoute({ wording: { stopped: 'Halted.' } }))
  const startOver = async () => [await page.sendMessage('start over'), page.app.lastMessage.content]
  assert.deepEqual(await startOver(), ['page', 'Halted.'])
  page.route = createRoute({ wording: { stopped: 'Dropped.' } })
  page.advanceClock(45)
  assert.deepEqual(await startOver(), ['server', 'Dropped.'])
  assert.deepEqual(await startOver(), ['page', 'Dropped.'])
})

it('a turn in a language that is still loading goes to the route', async (t) => {
  const page = await openLoadedPage(t, createRoute())
  const sendMessage = () => page.sendMessage('el segundo', { locale: 'es' })
  assert.deepEqual([await sendMessage(), await sendMessage()], ['server', 'page'])
})

it('no model setting reaches the page', async (t) => {
  const model = { provider: 'openai', baseUrl: 'http://127.0.0.1:9/secret', small: 'secret', apiKey: 'secret' }
  const page = await openLoadedPage(t, createRoute({ model }))
  assert.match(page.responses.join(), /"hasModel":true/)
  assert.doesNotMatch(page.responses.join(), /secret/)
})

it("a page whose core is another release's uses the route, and fetches no core", async (t) => {
  const route = createRoute()
  const newerRoute = async (request) =>
    new Response((await (await route(request)).text()).replace('"core":"', '"core":"x'))
  const compile = t.mock.method(runtime, 'compile')
  assert.equal(await (await openLoadedPage(t, newerRoute)).sendMessage(), 'server')
  assert.equal(compile.mock.callCount(), 0)
})

it('a router that the app has wrapped keeps every turn on the server', async (t) => {
  const page = await openLoadedPage(t, createRoute({}, { router: { ...createRouter({ model: false }) } }))
  assert.equal(await page.sendMessage(), 'server')
})

it('loading the core is retried after a network error, but not after a policy violation', async (t) => {
  for (const [failure, expectedLocation] of [
    [new WebAssembly.CompileError('forbidden'), 'server'],
    [new TypeError('Failed to fetch'), 'page'],
  ]) {
    await t.test(failure.name, async (inner) => {
      inner.mock.method(runtime, 'compile', () => Promise.reject(failure), { times: 1 })
      const page = await openLoadedPage(inner, createRoute())
      page.advanceClock(25)
      assert.deepEqual([await page.sendMessage(), await page.sendMessage()], ['server', expectedLocation])
      assert.deepEqual(
        page.app.errors.map(({ cause }) => cause),
        [failure],
      )
    })
  }
})

it('a turn that traps is sent to the route', async (t) => {
  const instanceMock = t.mock.method(WebAssembly, 'Instance')
  const page = await openLoadedPage(t, createRoute())
  new Uint8Array(instanceMock.mock.calls[0].result.exports.memory.buffer).fill(0xff)
  assert.deepEqual([await page.sendMessage(), await page.sendMessage()], ['server', 'page'])
  assert.equal(page.app.errors[0].code, 'INTERNAL')
})

it('typing renews the lease, and nothing is sent while `enabled` is false', async (t) => {
  globalThis.document = new EventTarget()
  t.after(() => delete globalThis.document)
  let isEnabled = false
  const page = openPage(t, createRoute(), { enabled: () => isEnabled })
  const typeKey = () => (document.dispatchEvent(new Event('input')), page.waitForResponses())
  await typeKey()
  assert.deepEqual(page.requests, [])

  isEnabled = true
  await typeKey()
  page.advanceClock(600)
  await typeKey()
  assert.equal(await page.sendMessage(), 'page')
})
