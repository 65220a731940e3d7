// Bounds peak resident memory, which includes the addon's allocations. `ulimit -d` cannot serve as the bound: it counts
// the address space that V8 reserves at startup, which alone exceeds 512 MB.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { it } from 'node:test'

const MEMORY_LIMIT_KIB = 512 * 1024
const REPORT_PEAK_RSS = `data:text/javascript,import { writeSync } from 'node:fs'
  ;process.on('exit', () => writeSync(1, String(process.resourceUsage().maxRSS)))`

/** Asserts that `node ...args` succeeds, and that its peak RSS is under the limit. */
function assertWithinMemoryLimit(...args) {
  const child = spawnSync(process.execPath, ['--import', REPORT_PEAK_RSS, ...args], { encoding: 'utf8' })
  assert.deepEqual([child.status, child.stderr], [0, ''])
  assert.match(child.stdout, /^[1-9]\d*$/)
  assert.ok(Number(child.stdout) < MEMORY_LIMIT_KIB, `peak RSS of ${child.stdout} KiB exceeds ${MEMORY_LIMIT_KIB} KiB`)
}

it('the largest requests fit in 512 MB', () => {
  assertWithinMemoryLimit(join(import.meta.dirname, 'largest-requests.mjs'))
})

it('the memory bound detects an allocation outside the JavaScript heap', () => {
  const allocation = `Buffer.alloc(${MEMORY_LIMIT_KIB} * 1024, 1)`
  assert.throws(() => assertWithinMemoryLimit('--eval', allocation), /peak RSS of \d+ KiB exceeds/)
})
