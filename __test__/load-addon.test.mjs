import assert from 'node:assert/strict'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { parseTriple } from '@napi-rs/cli'

const require = createRequire(import.meta.url)

const LINUX = { platform: 'linux', arch: 'x64', abi: 'gnu' }
const LIBC_PATHS = { gnu: '/usr/lib/x86_64-linux-gnu/libc.so.6', musl: '/lib/ld-musl-x86_64.so.1' }

/** Runs a copy of the loader in a directory that has only `files`, with the process's platform mocked. */
function loadOnPlatform(t, { platform, arch, abi }, files = {}) {
  const root = fs.mkdtempSync(join(tmpdir(), 'chat-arbiter-loader-'))
  t.after(() => fs.rmSync(root, { recursive: true }))
  const loaderFiles = { 'dist/addon/load-addon.js': fs.readFileSync(require.resolve('../dist/addon/load-addon.js')) }
  for (const [path, content] of Object.entries({ ...loaderFiles, ...files })) {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true })
    fs.writeFileSync(join(root, path), content)
  }
  const { loadAddon } = require(join(root, 'dist/addon/load-addon.js'))

  const originalDescriptors = { platform: { value: process.platform }, arch: { value: process.arch } }
  const { readFileSync } = fs
  const readFileMock = t.mock.method(fs, 'readFileSync', (path, ...rest) =>
    path === '/proc/self/maps' ? LIBC_PATHS[abi] : readFileSync(path, ...rest),
  )
  Object.defineProperties(process, { platform: { value: platform }, arch: { value: arch } })
  try {
    return loadAddon()
  } finally {
    Object.defineProperties(process, originalDescriptors)
    readFileMock.mock.restore()
  }
}

const createPlatformPackage = (name) => ({
  [`node_modules/@chat-arbiter/binding-${name}/index.js`]: `module.exports = '${name}'`,
})

test('each released target loads its own package', (t) => {
  const targets = require('../package.json').napi.targets.map(parseTriple)
  const packages = Object.assign({}, ...targets.map(({ platformArchABI }) => createPlatformPackage(platformArchABI)))
  for (const target of targets) assert.equal(loadOnPlatform(t, target, packages), target.platformArchABI)
})

test('the error for a missing binary names its package and the fix', (t) => {
  assert.throws(
    () => loadOnPlatform(t, LINUX),
    /optional dependency @chat-arbiter\/binding-linux-x64-gnu\. Install again/,
  )
})

test('the error on an unsupported platform suggests building from source', (t) => {
  assert.throws(
    () => loadOnPlatform(t, { platform: 'freebsd', arch: 'x64' }),
    /no prebuilt binary for freebsd-x64.*Rust/,
  )
})

test('a corrupt binary is reported with its cause, without falling back to another', (t) => {
  const files = { 'chat-arbiter.linux-x64-gnu.node': 'not a binary', ...createPlatformPackage('linux-x64-gnu') }
  assert.throws(
    () => loadOnPlatform(t, LINUX, files),
    (error) => /cannot load its binary/.test(error.message) && error.cause.code === 'ERR_DLOPEN_FAILED',
  )
})
