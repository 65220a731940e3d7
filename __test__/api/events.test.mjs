// Host events, and the snapshot behaviour that conversation files cannot express.
import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import {
  runTurns,
  createDashboardContext,
  getPillLabels,
  getExecutedLabel,
  router,
  createOptionsShownEvent,
  createWidget,
} from '../support/requests.mjs'

const optionsShown = createOptionsShownEvent('Garden', 'Taxes')
const getDecision = async (screen, ...turns) => (await runTurns(screen, ...turns)).decision

describe('events', () => {
  it('a call with no input passes, and is not a turn', async () => {
    const result = await runTurns({ events: [optionsShown, { type: 'options_cleared' }] }, {}, {}, {})
    assert.deepEqual([result.handled, result.decision.reason], [false, 'no_input'])
    assert.equal(getExecutedLabel(await getDecision({}, { state: result.state, input: 'second' })), 'Taxes')
  })

  it('a list can be reported in any standing', async () => {
    const selectSecond = (fields) => getDecision({ events: [{ ...optionsShown, ...fields }] }, 'second')
    assert.equal(getExecutedLabel(await selectSecond({ standing: 'suspended' })), 'Taxes')
    assert.deepEqual(getPillLabels(await selectSecond({ standing: 'suspended', turnsAgo: 2 })), ['Taxes'])
    assert.deepEqual(getPillLabels(await selectSecond({ standing: 'demoted' })), ['Taxes'])
    assert.equal((await selectSecond({ standing: 'stopped' })).reason, 'list_closed')
    assert.equal((await selectSecond({ atMs: -30 * 60_000 })).reason, 'list_expired')
  })

  it('a click demotes the list, and can be repaired', async () => {
    const events = [optionsShown, { type: 'option_clicked', optionId: 'o0' }]
    assert.deepEqual(getPillLabels(await getDecision({ events }, 'first')), ['Garden'])
    assert.equal(getExecutedLabel(await getDecision({ events }, 'the other one')), 'Taxes')
  })

  it('a reset clears the list', async () => {
    assert.equal(
      (await getDecision({ events: [optionsShown, { type: 'reset' }] }, 'back to options')).reason,
      'no_earlier_options',
    )
  })
})

describe('clocks', () => {
  const widgets = [createWidget('Recent', ['Garden'], { registeredAt: 5000 })]
  const selectFirst = async (request) =>
    getExecutedLabel((await router.dispatchRouting({ input: 'first', ...request })).decision)

  it("nowMs defaults to capturedAtMs, and then to the server's clock", async () => {
    assert.equal(await selectFirst({ snapshot: { widgets, capturedAtMs: 6000 } }), 'Garden')
    assert.equal(await selectFirst({ snapshot: { widgets, capturedAtMs: 6000 }, nowMs: 65_000 }), undefined)
    assert.equal(await selectFirst({ snapshot: { widgets } }), undefined)
  })
})

describe('widgets', () => {
  const pinnedWidget = createWidget('Pinned', ['Budget', 'Legal'])
  const createRecentWidget = (fields) => createWidget('Recent', ['Garden', 'Taxes'], fields)
  const selectSecond = (widgets, activeSnapshotWidgetId, otherFields) =>
    getDecision({ snapshot: { widgets, activeSnapshotWidgetId }, ...otherFields }, 'second')

  it('the focused widget is resolved by widgetId, panelId or title', async () => {
    const uiContext = createDashboardContext({ visibleWidgets: [{ id: 'p1', title: 'Recent' }] })
    assert.equal(getExecutedLabel(await selectSecond([pinnedWidget, createRecentWidget()], 'w_Recent')), 'Taxes')
    assert.equal(
      getExecutedLabel(await selectSecond([pinnedWidget, createRecentWidget({ panelId: 'p1' })], 'p1')),
      'Taxes',
    )
    assert.equal(
      getExecutedLabel(await selectSecond([pinnedWidget, createRecentWidget()], 'p1', { uiContext })),
      'Taxes',
    )
    assert.equal(getExecutedLabel(await selectSecond([pinnedWidget, createRecentWidget()], 'p1')), undefined)
  })

  it('a hidden widget is not a candidate', async () => {
    assert.equal(
      getExecutedLabel(await selectSecond([pinnedWidget, createRecentWidget({ isVisible: false })])),
      'Legal',
    )
  })

  it('a tile and its drawer are one list', async () => {
    assert.equal(
      getExecutedLabel(await selectSecond([createRecentWidget(), createRecentWidget({ widgetId: 'drawer' })])),
      'Taxes',
    )
  })

  it('a pill has the data needed to execute it', async () => {
    const { options } = await selectSecond([createRecentWidget()], undefined, { events: [optionsShown] })
    assert.deepEqual(options[0].data, { widgetId: 'w_Recent', segmentId: 's', itemId: 'Taxes' })
    assert.deepEqual([options[0].type, options[1]], ['widget_option', optionsShown.options[1]])
  })

  it('a letter is a position only in a list with badgesEnabled', async () => {
    const selectByLetter = (segment) => getDecision({ snapshot: { widgets: [createRecentWidget({ segment })] } }, 'b')
    assert.deepEqual(
      [getExecutedLabel(await selectByLetter({ badgesEnabled: true })), getExecutedLabel(await selectByLetter({}))],
      ['Taxes', undefined],
    )
  })

  it('the last item of a truncated list is offered, not executed', async () => {
    const decision = await getDecision(
      { snapshot: { widgets: [createRecentWidget({ segment: { totalCount: 40 } })] } },
      'the last one',
    )
    assert.deepEqual(getPillLabels(decision), ['Taxes'])
  })
})

describe('lists with duplicate or empty values', () => {
  const createScreen = (options) => ({ events: [{ type: 'options_shown', options }] })

  it('options that share an id keep their own data', async () => {
    const screen = createScreen(['Garden', 'Taxes'].map((label) => ({ id: 'same', label, data: label })))
    assert.equal((await getDecision(screen, 'second')).option.data, 'Taxes')
    assert.equal((await getDecision(screen, 'taxs', 'yes')).option.data, 'Taxes')
  })

  it('a click on a duplicate id does not anchor a relative reference', async () => {
    const { events } = createScreen(['Garden', 'Taxes'].map((label) => ({ id: 'same', label })))
    events.push({ type: 'option_clicked', optionId: 'same' })
    assert.equal(getExecutedLabel(await getDecision({ events }, 'the other one')), undefined)
  })

  it('widget items that share an id are distinguished by label', async () => {
    const items = ['Garden', 'Taxes'].map((label) => ({ itemId: 'same', label }))
    assert.equal(
      getExecutedLabel(await getDecision({ snapshot: { widgets: [createWidget('Recent', items)] } }, 'taxs', 'yes')),
      'Taxes',
    )
  })

  it('an empty label matches nothing, and keeps its position', async () => {
    const screen = { events: [createOptionsShownEvent('', '  ', 'Taxes')] }
    for (const input of ['hello', 'open', '...', 'the'])
      assert.equal(getExecutedLabel(await getDecision(screen, input)), undefined)
    assert.equal(getExecutedLabel(await getDecision(screen, 'third')), 'Taxes')
  })

  it('an empty list replaces the previous one, and causes no ambiguity', async () => {
    assert.equal(
      (await getDecision({ events: [optionsShown, createOptionsShownEvent()] }, 'first')).reason,
      'unmatched',
    )
    assert.equal(
      getExecutedLabel(
        await getDecision({ events: [optionsShown], snapshot: { widgets: [createWidget('Recent', [])] } }, '1'),
      ),
      'Garden',
    )
  })
})
