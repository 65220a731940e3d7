// Requests at and far over the limits, in the most memory-intensive shapes. memory.test.mjs bounds its peak RSS.
import assert from 'node:assert/strict'
import { router, createOptionsShownEvent, createWidget } from '../support/requests.mjs'

const ALMOST_4_MIB = 4_000_000
const createArray = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index))

const SCREENS = [
  { events: [createOptionsShownEvent(...createArray(10_000, (index) => `${'plan '.repeat(70)}${index}`))] },
  { snapshot: { widgets: createArray(10_000, (index) => createWidget(`Plans ${index}`, [`plan ${index}`])) } },
  { events: [createOptionsShownEvent('a1'.repeat(ALMOST_4_MIB / 4))] },
  // One character that Unicode expands to four words.
  { events: [createOptionsShownEvent('ﷺ'.repeat(ALMOST_4_MIB / 3))] },
  {
    snapshot: {
      widgets: [
        createWidget('Plans', ['plan'], { segments: createArray(100_000, () => ({ segmentId: '', segmentType: '' })) }),
      ],
    },
  },
]

for (const screen of SCREENS) {
  for (const input of ['the plann one', 'not plan', 'ﷺ'.repeat(2000)]) {
    assert.equal((await router.dispatchRouting({ input, ...screen })).state.v, 1)
  }
}

for (const body of [
  JSON.stringify({ events: [{ type: 'options_shown', options: createArray(200_000, () => ({ id: '', label: '' })) }] }),
  '['.repeat(ALMOST_4_MIB),
  Buffer.alloc(100 * 2 ** 20),
]) {
  await assert.rejects(router.dispatchRoutingJson(body), { code: 'LIMIT_EXCEEDED' })
}
