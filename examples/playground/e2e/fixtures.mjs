import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { startModelStandIn } from '../../../__test__/support/model-stand-in.mjs'
import { startNextServer } from '../../../__test__/support/next-server.mjs'

const PLAYGROUND = fileURLToPath(new URL('..', import.meta.url))
const NEXT_START = ['node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1']

export async function startPlayground(env) {
  const standIn = await startModelStandIn()
  const { url, stop } = await startNextServer(NEXT_START, { cwd: PLAYGROUND, standIn, env })
  return { url, standIn, stop: () => stop().then(() => standIn.close()) }
}

export const test = base.extend({
  /** Overrides the playground's .env. Every server runs the same build. */
  serverEnv: [{}, { scope: 'worker', option: true }],

  /** False keeps the core out of the page, so that every turn goes to the server. */
  inPage: [true, { option: true }],

  server: [
    async ({ serverEnv }, use) => {
      const server = await startPlayground(serverEnv)
      await use(server)
      await server.stop()
    },
    { scope: 'worker' },
  ],

  /** The stand-in for Gemini. It abstains until a test sets its `respond`. */
  model: async ({ server: { standIn } }, use) => {
    await use(Object.assign(standIn, { respond: () => undefined, calls: [], rejections: [] }))
    expect(standIn.rejections).toEqual([])
  },

  playground: async ({ page, server, inPage, model: _model }, use) => {
    const faults = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('request', (request) => request.url().startsWith(server.url) || faults.push(`fetched ${request.url()}`))
    if (!inPage) await page.route('**/*.wasm', (route) => route.abort())
    // The page asks for the router's settings once its scripts run.
    await Promise.all([
      page.waitForResponse('**/api/chat/routing'),
      page.goto(server.url, { waitUntil: 'networkidle' }),
    ])
    await use(drive(page))
    expect(faults).toEqual([])
  },
})

export function drive(page) {
  const region = (name) => page.getByRole('region', { name, exact: true })
  const log = page.getByRole('log')
  const answers = log.locator('[data-role=assistant]')
  const answered = () => expect(log).toHaveAttribute('aria-busy', 'false')
  const box = page.getByRole('textbox', { name: 'Message' })
  return {
    region,
    box,
    answered,
    answers,
    answer: answers.last().locator('p'),
    pills: answers.last().locator('button > span'),
    dashboard: region('Dashboard'),
    openPanel: region('Dashboard').getByRole('button', { pressed: true }),
    workspace: region('Workspace').getByRole('heading', { level: 2 }),
    inspected: region('Inspector').getByRole('listitem').first(),
    tour: region('Tour'),
    choose: (name) => page.getByRole('radio', { name, exact: true }).click(),
    async say(...messages) {
      for (const message of messages) {
        await box.fill(message)
        await box.press('Enter')
        await answered()
      }
    },
  }
}

/** Holds back the routing route's next answer, until the function that this gives is called. */
export async function holdNextAnswer(page) {
  let release
  const released = new Promise((resolve) => (release = resolve))
  await onNextMessage(page, (route) => released.then(() => route.continue()))
  return release
}

export const failNextAnswer = (page) => onNextMessage(page, (route) => route.abort())

/** The page also asks the route for its settings, at times of its own. */
function onNextMessage(page, handle) {
  let isDone = false
  return page.route('**/api/chat/*', (route) => {
    if (isDone || !route.request().postDataJSON().input) return route.fallback()
    isDone = true
    return handle(route)
  })
}

export { expect }
