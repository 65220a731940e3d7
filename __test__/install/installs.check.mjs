import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { copyFileSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { runNpm } from '../../scripts/npm.mjs'
import { packDirectory, packRelease, ROOT_DIRECTORY } from '../../scripts/pack-release.mjs'
import { TSC_PATH } from '../support/typescript.mjs'
import { createTempDirectory, createProject } from './project.mjs'

test('the tarball from `npm pack` needs no Rust and no install script', async (t) => {
  await assertPrebuiltInstalls(t, [packDirectory(ROOT_DIRECTORY, createTempDirectory(t))])
})

test('the published packages need no Rust and no install script', async (t) => {
  await assertPrebuiltInstalls(t, await packRelease(createTempDirectory(t)))
})

test('a git URL builds the last commit from source', async (t) => {
  const env = {
    ...process.env,
    // A separate target directory, or cargo would reuse this build for the checkout's uncommitted sources.
    CARGO_TARGET_DIR: join(ROOT_DIRECTORY, 'target', 'from-git'),
    // Optimization is disabled to shorten the build.
    CARGO_PROFILE_RELEASE_OPT_LEVEL: '0',
    CARGO_PROFILE_RELEASE_LTO: 'off',
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS: '16',
  }
  const project = { cwd: createProject(t, 'consumer'), env }
  runNpm(['install', '--allow-git=root', `git+${pathToFileURL(ROOT_DIRECTORY)}`], project)
  await assertPackageWorks(t, project)
})

async function assertPrebuiltInstalls(t, tarballs) {
  const minimalPathDirectory = createTempDirectory(t)
  symlinkSync(process.execPath, join(minimalPathDirectory, 'node'))
  symlinkSync('/bin/sh', join(minimalPathDirectory, 'sh'))
  const project = { cwd: createProject(t, 'consumer'), env: { ...process.env, PATH: minimalPathDirectory } }
  runNpm(['install', '--ignore-scripts', ...tarballs], project)
  await assertPackageWorks(t, project)
}

async function assertPackageWorks(t, project) {
  const runNode = (...args) => execFileSync(process.execPath, args, { ...project, encoding: 'utf8' })

  for (const script of ['by-require.cjs', 'by-import.mjs']) {
    await t.test(`${script} loads the four entry points and routes a message`, () => {
      assert.equal(runNode(script), 'Sprint Board function function\nSprint Board\n')
    })
  }

  await t.test("each language's files can be read, without its tests", () => {
    for (const code of readdirSync(join(ROOT_DIRECTORY, 'languages'))) {
      const expectedFiles = readdirSync(join(ROOT_DIRECTORY, 'languages', code)).filter((file) => file !== 'tests.txt')
      assert.deepEqual(readdirSync(join(project.cwd, 'node_modules/chat-arbiter/languages', code)), expectedFiles)
    }
  })

  await t.test('npx chat-arbiter test runs a conversation', () => {
    // `npm exec` is npx; --no keeps it from fetching the command when the install has not provided it.
    assert.match(runNpm(['exec', '--no', '--', 'chat-arbiter', 'test', 'conversation.yaml'], project), /1 passed/)
  })

  await t.test('a strict consumer type-checks as CommonJS and as an ES module', () => {
    copyFileSync(join(project.cwd, 'typed.ts'), join(project.cwd, 'typed-module.mts'))
    assert.equal(runNode(TSC_PATH), '')
  })
}
