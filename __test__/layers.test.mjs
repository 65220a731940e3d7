// Imports between the directories of js/ go one way.
import assert from 'node:assert/strict'
import { globSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { it } from 'node:test'

const SOURCE_ROOT = new URL('../js/', import.meta.url)

/** What each directory may import, beside itself, `common` and `generated`. `node:` stands for Node's own modules. */
const ALLOWED_IMPORTS = {
  common: [],
  generated: [],
  router: [],
  conversation: ['router'],
  adapters: ['conversation'],
  client: ['adapters', 'conversation'],
  wasm: ['router', 'conversation'],
  addon: ['node:', 'router'],
  model: ['addon', 'router'],
  node: ['addon', 'model', 'router'],
  http: ['node:', 'model', 'node', 'router'],
  next: ['http'],
  testing: ['node:', 'valibot', 'yaml', 'router'],
  cli: ['node:', 'addon', 'model', 'node', 'router', 'testing'],
}

/** Returns the directory of js/ or the package that `specifier` refers to, or `undefined` for a file outside js/. */
function resolveLayer(importer, specifier) {
  if (!specifier.startsWith('.')) return specifier.replace(/^node:.*/, 'node:')
  const [layer] = posix.join(posix.dirname(importer), specifier).split('/')
  return layer === '..' ? undefined : layer
}

it('each directory imports only the layers below it', () => {
  const files = globSync('*/**/*.{ts,mts}', { cwd: SOURCE_ROOT }).map((path) => path.replaceAll('\\', '/'))
  assert.ok(files.length > 0)
  const violations = files.flatMap((file) => {
    const [layer] = file.split('/')
    assert.ok(layer in ALLOWED_IMPORTS, `${layer} is missing from ALLOWED_IMPORTS`)
    const allowedLayers = [undefined, layer, 'common', 'generated', ...ALLOWED_IMPORTS[layer]]
    return [...readFileSync(new URL(file, SOURCE_ROOT), 'utf8').matchAll(/\b(?:from |import ?\(?)'([^']+)'/g)]
      .filter(([, specifier]) => !allowedLayers.includes(resolveLayer(file, specifier)))
      .map(([, specifier]) => `${file} imports ${specifier}`)
  })
  assert.deepEqual(violations, [])
})
