import assert from 'node:assert/strict'
import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { runNpm } from '../../scripts/npm.mjs'
import { packDirectory, packRelease, ROOT_DIRECTORY } from '../../scripts/pack-release.mjs'
import { startModelStandIn } from '../support/model-stand-in.mjs'
import { startNextServer } from '../support/next-server.mjs'
import { createTempDirectory, NEXT_HOSTS, createNextProject } from './project.mjs'

const REQUEST = JSON.parse(readFileSync(new URL('consumer/request.json', import.meta.url), 'utf8'))
const OUTSIDE_NODE_ERROR = /runs only in Node\.js/
// Set for the build and not for the server, as in a container's image.
const BUILD_TIME_FLAGS = {
  NEXT_PUBLIC_SELECTION_INTENT_ARBITRATION_V1: 'true',
  NEXT_PUBLIC_GROUNDING_LLM_FALLBACK: 'true',
}

// Next.js 15 builds with webpack and 16 with Turbopack. Each must trace the binary in both package layouts.
const BUILDS = NEXT_HOSTS.flatMap((host) => [
  { host, packageForm: 'the published packages', packInto: packRelease },
  {
    host,
    packageForm: 'the tarball from `npm pack`',
    packInto: (directory) => [packDirectory(ROOT_DIRECTORY, directory)],
  },
])

for (const { host, packageForm, packInto } of BUILDS) {
  test(`the standalone output of ${host}, with ${packageForm}`, async (t) => {
    const { standaloneDirectory, browserCode } = await buildApp(t, host, await packInto(createTempDirectory(t)))
    const standIn = await startModelStandIn(() => ({ picks: 'Research' }))
    t.after(() => standIn.close())
    const { url, stop } = await startNextServer(['server.js'], { cwd: standaloneDirectory, standIn })
    t.after(stop)

    async function postJson(path, body) {
      const headers = { 'content-type': 'application/json', origin: url }
      const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })
      assert.equal(response.status, 200)
      return response.json()
    }

    await t.test('routes a message', async () => {
      const { decision } = await postJson('/api/chat/routing', REQUEST)
      assert.equal(decision.option.label, 'Sprint Board')
    })

    await t.test('calls the model', async () => {
      const candidates = REQUEST.events[0].options
      const { response } = await postJson('/api/chat/grounding-llm', { userInput: 'the initial one', candidates })
      assert.equal(response.choiceId, 'research')
    })

    await t.test('renders a page that uses the client', async () => {
      assert.match(await (await fetch(url)).text(), /createDispatcher is a (<!-- -->)?function/)
    })

    await t.test('reports an import in the edge runtime', async () => {
      assert.match(await (await fetch(`${url}/api/edge`)).text(), OUTSIDE_NODE_ERROR)
    })

    await t.test('bundles that error for the browser instead of the addon', () =>
      assert.match(browserCode, OUTSIDE_NODE_ERROR),
    )
  })
}

async function buildApp(t, host, tarballs) {
  const cwd = createNextProject(t, 'next-app', host)
  runNpm(['install', '--ignore-scripts', ...tarballs], { cwd })
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...BUILD_TIME_FLAGS }
  const stdout = runNpm(['exec', '--no', '--', 'next', 'build'], { cwd, env })
  t.diagnostic(/Next\.js [\d.]+/.exec(stdout)[0])

  const scripts = readdirSync(join(cwd, '.next/static'), { recursive: true }).filter((path) => path.endsWith('.js'))
  const browserCode = scripts.map((path) => readFileSync(join(cwd, '.next/static', path), 'utf8')).join('\n')

  // The output is isolated from node_modules, as in a container, so that any file the build failed to copy is missing.
  const standaloneDirectory = join(createTempDirectory(t), 'standalone')
  renameSync(join(cwd, '.next/standalone'), standaloneDirectory)
  rmSync(join(cwd, 'node_modules'), { recursive: true })
  return { standaloneDirectory, browserCode }
}
