import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'

test('the client loads neither the addon nor a Node module', () => {
  const files = new Set([import.meta.resolve('chat-arbiter/client')])
  for (const file of files) {
    const source = readFileSync(new URL(file), 'utf8')
    assert.doesNotMatch(source, /\b(process|Buffer)\./, file)
    for (const [, specifier] of source.matchAll(/require\((.*?)\)/g)) {
      assert.match(specifier, /^"(\.\.?\/)+[\w/-]+\.js"$/, file)
      files.add(new URL(JSON.parse(specifier), file).href)
    }
  }
  assert.ok(files.size > 1)
})
