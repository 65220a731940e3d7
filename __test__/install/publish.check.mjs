import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { packRelease, ROOT_DIRECTORY } from '../../scripts/pack-release.mjs'
import { createTempDirectory } from './project.mjs'

/** Starts a registry on loopback. It rejects the package `rejectedName`, and records the others in `published`. */
async function startRegistry(t) {
  const packages = new Map()
  const registry = { published: [] }
  const server = createServer(async (request, response) => {
    const name = decodeURIComponent(request.url.slice(1))
    if (request.method === 'GET') {
      return response.writeHead(packages.has(name) ? 200 : 404).end(JSON.stringify(packages.get(name) ?? {}))
    }
    const { versions, access, 'dist-tags': tags } = await json(request)
    if (name === registry.rejectedName) return response.writeHead(403).end('{}')
    packages.set(name, { name, versions, 'dist-tags': tags })
    registry.published.push(`${access} ${name}`)
    return response.end('{}')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close())
  return Object.assign(registry, { host: `127.0.0.1:${server.address().port}` })
}

/** Passes on none of the developer's npm config or credentials, so that no request can reach a real registry. */
function runPublishScript(t, tarballDirectory, { host }) {
  const homeDirectory = createTempDirectory(t)
  writeFileSync(join(homeDirectory, '.npmrc'), `//${host}/:_authToken=stand-in\nupdate-notifier=false\n`)
  const { PATH, npm_execpath } = process.env
  const settings = { npm_config_registry: `http://${host}`, npm_config_globalconfig: join(homeDirectory, 'none') }
  const options = { cwd: homeDirectory, env: { PATH, npm_execpath, HOME: homeDirectory, ...settings } }
  return promisify(execFile)(process.execPath, [join(ROOT_DIRECTORY, 'scripts/publish.mjs'), tarballDirectory], options)
}

test('a release publishes the platform packages first, and resumes after a failure', async (t) => {
  const registry = await startRegistry(t)
  const tarballDirectory = createTempDirectory(t)
  const tarballs = await packRelease(tarballDirectory)

  registry.rejectedName = 'chat-arbiter'
  await assert.rejects(runPublishScript(t, tarballDirectory, registry), /403/)
  const platformPackages = [...registry.published]
  assert.equal(platformPackages.length, tarballs.length - 1)
  for (const platform of platformPackages) assert.match(platform, /^public @chat-arbiter\/binding-/)

  registry.rejectedName = undefined
  await runPublishScript(t, tarballDirectory, registry)
  assert.deepEqual(registry.published, [...platformPackages, 'public chat-arbiter'])

  rmSync(tarballs[0])
  await assert.rejects(runPublishScript(t, tarballDirectory, registry), /has no tarball of @chat-arbiter\/binding-/)
})
