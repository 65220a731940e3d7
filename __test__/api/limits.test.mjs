import assert from 'node:assert/strict'
import { it, mock } from 'node:test'
import { createRouter, resolvePanel } from '../../dist/index.js'
import { runTurns, getExecutedLabel, router, createOptionsShownEvent, createWidget } from '../support/requests.mjs'

const createLimitError = (message) => ({ code: 'LIMIT_EXCEEDED', message })
const createNumberedLabels = (count) => Array.from({ length: count }, (_, index) => `Note ${index + 1}`)

it('a message over 2,000 characters is passed to the app unparsed', async () => {
  const picker = mock.fn()
  const screen = { events: [createOptionsShownEvent('Garden', 'Taxes')], router: createRouter({ picker }) }
  const createPaddedMessage = (length) => 'second🙏'.padEnd(length + 1)
  assert.equal(getExecutedLabel((await runTurns(screen, createPaddedMessage(2000))).decision), 'Taxes')
  const { tierLabel, decision } = await runTurns(screen, createPaddedMessage(2001))
  assert.deepEqual([tierLabel, decision.reason, decision.pendingOptions.length], ['too_long', 'unmatched', 2])
  await runTurns(screen, 'the money one'.padEnd(2001, '.'))
  assert.equal(picker.mock.callCount(), 0)
})

it("a widget's long id is not repeated in the result for each of its lists", async () => {
  const segments = createNumberedLabels(200).flatMap((label) => createWidget('Recent', [label]).segments)
  const snapshot = { widgets: [{ widgetId: 'w'.repeat(100_000), segments }] }
  assert.ok(JSON.stringify(await runTurns({ snapshot }, 'hello')).length < 100_000)
})

it('with declared commands, ids that would inflate the state are rejected', async () => {
  const snapshot = {
    widgets: [{ ...createWidget('Recent', createNumberedLabels(200)), widgetId: 'w'.repeat(100_000) }],
  }
  const customRouter = createRouter({ model: false, commands: { delete: { many: true, destructive: true } } })
  await assert.rejects(
    customRouter.dispatchRouting({ snapshot, input: 'delete all' }),
    createLimitError(/widgetId and segmentId/),
  )
})

it('a panel name over 2,000 characters is rejected', () => {
  assert.throws(() => resolvePanel({ name: 'x'.repeat(2001) }), createLimitError(/name: more than 2000 characters/))
})

it('a request may have 4 MiB', async () => {
  const createBody = (bytes) => '{"input":"hello"}'.padEnd(bytes)
  assert.equal(JSON.parse(await router.dispatchRoutingJson(createBody(4 * 2 ** 20))).handled, false)
  await assert.rejects(router.dispatchRoutingJson(createBody(4 * 2 ** 20 + 1)), createLimitError(/4 MiB/))
})

it('a request may have 10,000 items in total', async () => {
  const createScreen = (widgetItemCount) => ({
    events: [createOptionsShownEvent(...createNumberedLabels(6000))],
    snapshot: { widgets: [createWidget('All', createNumberedLabels(widgetItemCount))] },
  })
  assert.equal(getExecutedLabel((await runTurns(createScreen(4000), 'note 6000')).decision), 'Note 6000')
  await assert.rejects(runTurns(createScreen(4001), 'hello'), createLimitError(/10001 items/))
  const panels = createNumberedLabels(10_001).map((id) => ({ id }))
  await assert.rejects(runTurns({ catalog: { panels } }, 'hello'), createLimitError(/10001 items/))
  assert.throws(() => resolvePanel({ name: 'x', panels }), createLimitError(/10001 items/))
})

it('a request may nest 64 levels, including in ignored fields', async () => {
  const createBody = (depth) => `{"uiContext":{"unknown":${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}}}`
  assert.equal(JSON.parse(await router.dispatchRoutingJson(createBody(64))).handled, false)
  for (const depth of [65, 1_000_000])
    await assert.rejects(router.dispatchRoutingJson(createBody(depth)), createLimitError(/64 levels/))

  let uiContext = {}
  for (let depth = 0; depth < 100_000; depth += 1) uiContext = { uiContext }
  await assert.rejects(router.dispatchRouting({ uiContext }), { code: 'LIMIT_EXCEEDED' })
})

it('a state with more pills than a clarifier can have is rejected', async () => {
  const { state } = await runTurns({ events: [createOptionsShownEvent('Garden', 'Taxes')] }, 'the nice one')
  state.asked.pills = Array.from({ length: 101 }, () => ({ chat: 0 }))
  await assert.rejects(router.dispatchRouting({ input: 'yes', state }), { code: 'INVALID_STATE' })
})

it('a message with more than 12 mentions executes nothing', async () => {
  const createExclusionMessage = (count) =>
    `${createNumberedLabels(count)
      .map((label) => `not ${label}, `)
      .join('')}note 20`
  const screen = { events: [createOptionsShownEvent(...createNumberedLabels(20))] }
  assert.equal(getExecutedLabel((await runTurns(screen, createExclusionMessage(11))).decision), 'Note 20')
  assert.equal(getExecutedLabel((await runTurns(screen, createExclusionMessage(12))).decision), undefined)
})
