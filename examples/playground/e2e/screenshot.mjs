// Retakes the README's picture from the built playground. Use a release build, since the picture shows times.
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import config from '../playwright.config.mjs'
import { drive, startPlayground } from './fixtures.mjs'

const server = await startPlayground({ GEMINI_API_KEY: '' })
const browser = await chromium.launch(config.use.launchOptions)
try {
  const page = await browser.newPage({ viewport: { width: 1360, height: 740 }, deviceScaleFactor: 1.5 })
  await page.goto(server.url, { waitUntil: 'networkidle' })
  const playground = drive(page)
  // A page's first turns include compiling the core, so the tour is taken once beforehand.
  const tour = ['open recent', 'list workspaces', 'the second one']
  await playground.say(...tour)
  for (const name of ['Deleting', 'Two lists']) await playground.choose(name)
  await playground.say(...tour)
  await page.screenshot({ path: fileURLToPath(new URL('../../../docs/playground.png', import.meta.url)) })
} finally {
  await browser.close()
  await server.stop()
}
