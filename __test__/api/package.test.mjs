import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { it } from 'node:test'
import * as imported from 'chat-arbiter'
import { createOptionsShownEvent } from '../support/requests.mjs'

const required = createRequire(import.meta.url)('chat-arbiter')

it('import exposes every export that require does', () => {
  assert.ok('dispatchRouting' in required)
  for (const [name, value] of Object.entries(required)) assert.equal(imported[name], value, name)
})

it('a result has the decision, the rule and the provenance', async () => {
  const {
    state: _state,
    trace: _trace,
    ...result
  } = await imported.dispatchRouting({ input: 'the second one', events: [createOptionsShownEvent('Garden', 'Taxes')] })
  assert.deepEqual(result, {
    handled: true,
    handledByTier: 3,
    tierLabel: 'selection',
    decision: { type: 'select_option', option: { id: 'o1', label: 'Taxes' } },
    provenance: 'deterministic',
  })
})
