// States serialized by released versions. Append to the file when the format grows; never edit an existing line.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { it } from 'node:test'
import { runTurns, getExecutedLabel } from '../support/requests.mjs'

const lines = readFileSync(new URL('stored-states.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')

for (const { name, state, next: nextRequest, gives: expected } of lines.map((line) => JSON.parse(line))) {
  it(`version ${state.v}: ${name}`, async () => {
    assert.deepEqual((await runTurns({}, { state })).state, state)
    const { decision } = await runTurns({}, { ...nextRequest, state })
    assert.equal(getExecutedLabel(decision) ?? decision.target?.message ?? decision.reason, expected)
  })
}
