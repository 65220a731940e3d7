import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from 'node:test'
import { packRelease, ROOT_DIRECTORY } from '../../scripts/pack-release.mjs'
import { createTempDirectory } from './project.mjs'

const runTar = (...args) => execFileSync('tar', args, { encoding: 'utf8' })
const readManifest = (tarball) => JSON.parse(runTar('-xzOf', tarball, 'package/package.json'))
const listBinaries = (tarball) => runTar('-tzf', tarball).match(/[^/\n]+\.node$/gm) ?? []

function assertToolPasses(tool, ...args) {
  const { status, stdout, stderr } = spawnSync(join(ROOT_DIRECTORY, 'node_modules', '.bin', tool), args, {
    encoding: 'utf8',
  })
  assert.equal(status, 0, stdout + stderr)
}

test('the packages as they are published', async (t) => {
  const platformTarballs = await packRelease(createTempDirectory(t))
  const mainTarball = platformTarballs.pop()

  await t.test('the main package has no binary and no script, and pins each platform package', () => {
    const { scripts, optionalDependencies } = readManifest(mainTarball)
    const pinnedVersions = platformTarballs.map(readManifest).map(({ name, version }) => [name, version])
    assert.deepEqual(listBinaries(mainTarball), [])
    assert.equal(scripts, undefined)
    assert.deepEqual(optionalDependencies, Object.fromEntries(pinnedVersions))
  })

  await t.test('a platform package contains exactly its own binary', () => {
    for (const tarball of platformTarballs) assert.deepEqual(listBinaries(tarball), [readManifest(tarball).main])
  })

  await t.test('publint passes', () => {
    for (const tarball of [mainTarball, ...platformTarballs]) assertToolPasses('publint', 'run', tarball, '--strict')
  })

  await t.test('are-the-types-wrong passes', () => assertToolPasses('attw', mainTarball))
})
