// Invalid input is rejected with its cause, and never crashes the process.
import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { ArbiterError, createRouter, describeScreen, resolvePanel, shouldApplyTypoFallback } from '../../dist/index.js'
import { runTurns, getExecutedLabel, router, createOptionsShownEvent, createWidget } from '../support/requests.mjs'

const matchError = (code, expectedText) => (error) => {
  assert.ok(error instanceof ArbiterError && error instanceof Error)
  assert.equal(error.code, code)
  assert.ok(error.message.includes(expectedText), error.message)
  return true
}

describe('the error for an invalid request names the field', () => {
  const circular = {}
  circular.state = circular
  const cases = [
    [undefined, 'expected a JSON object'],
    ['second', 'expected a JSON object'],
    [['second'], 'expected a JSON object'],
    [{ input: 2 }, 'input: invalid type'],
    [{ message: 'second' }, 'unknown field `message`'],
    [{ nowMs: 'noon' }, 'nowMs: invalid type'],
    [{ events: [{ type: 'option_picked' }] }, 'events[0].type: unknown variant'],
    [{ events: [{ type: 'options_shown' }] }, 'events[0]: missing field `options`'],
    [{ events: [{ type: 'option_clicked' }] }, 'events[0]: missing field `optionId`'],
    [{ events: [{ type: 'options_shown', options: [{ id: 'a' }] }] }, 'events[0].options[0]: missing field `label`'],
    [
      { snapshot: { widgets: [createWidget('W', [{ itemId: 7, label: 'x' }])] } },
      'widgets[0].segments[0].items[0].itemId',
    ],
    [{ uiContext: { dashboard: { visibleWidgets: 'Recent' } } }, 'uiContext.dashboard.visibleWidgets'],
    [{ events: [{ type: 'options_shown', options: [['a', 'A']] }] }, 'events[0].options[0]: invalid type: sequence'],
    [{ uiContext: { dashboard: { widgetStates: { 'a"b': { stale: 1 } } } } }, 'widgetStates.a"b.stale: invalid type'],
    [{ input: 'x', catalog: 1n }, 'BigInt'],
    [circular, 'circular'],
  ]
  for (const [request, expectedText] of cases) {
    it(expectedText, () => assert.rejects(router.dispatchRouting(request), matchError('INVALID_REQUEST', expectedText)))
  }

  it('as JSON', async () => {
    for (const [body, expectedText] of [
      ['{"input": "sec', 'EOF'],
      ['{} {}', 'trailing characters'],
      [Buffer.from([0x7b, 0xff, 0x7d]), 'not UTF-8'],
      [{ input: 'second' }, 'expected a string or a Uint8Array'],
    ]) {
      await assert.rejects(router.dispatchRoutingJson(body), matchError('INVALID_REQUEST', expectedText))
    }
  })

  it('in the functions other than dispatchRouting', () => {
    assert.throws(() => resolvePanel({ panels: [] }), matchError('INVALID_REQUEST', 'missing field `name`'))
    assert.throws(() => describeScreen({ mode: 1 }), matchError('INVALID_REQUEST', 'mode: invalid type'))
    assert.throws(() => shouldApplyTypoFallback({ intent: 'x' }), matchError('INVALID_REQUEST', '`decision`'))
  })

  it('with a long value truncated', () =>
    assert.rejects(router.dispatchRouting({ nowMs: 'x'.repeat(100_000) }), ({ message }) => message.length < 400))
})

describe('an invalid state has its own error code', () => {
  for (const [state, expectedText] of [
    [{}, 'missing field `v`'],
    [{ v: 2 }, 'this release reads version 1, not 2'],
    [{ v: 1, chat: { options: 3 } }, 'state.chat.options'],
    ['{"v":1}', 'state: invalid type'],
  ]) {
    it(expectedText, () =>
      assert.rejects(router.dispatchRouting({ input: 'hi', state }), matchError('INVALID_STATE', expectedText)),
    )
  }
})

describe('the error for an invalid config names the setting', () => {
  for (const [config, expectedText] of [
    [null, 'expected an object'],
    [{ listTtl: 1 }, 'unknown field `listTtl`'],
    [{ listTtlMs: -1 }, 'listTtlMs'],
    [{ maxCandidates: 1 }, 'maxCandidates: 1 is not from 2'],
    [{ commandVerbs: ['book', ' '] }, 'commandVerbs[1]'],
    [{ knownPanels: [{ name: 'inbox' }] }, 'knownPanels[0].name'],
    [{ wording: { whichOne: 'Which?' } }, 'whichOne'],
    [{ wording: { confirmItem: 'Is it {title}?' } }, '{title}'],
    [{ onEvent: 'console' }, 'onEvent'],
  ]) {
    it(expectedText, () => assert.throws(() => createRouter(config), matchError('INVALID_CONFIG', expectedText)))
  }
})

describe("the app's objects are accepted unmodified", () => {
  it('with unknown fields, and null for absent values', async () => {
    const recentWidget = {
      ...createWidget('Recent', [{ itemId: 'g', label: 'Garden', badge: null, actions: ['open'] }]),
      _v: 1,
    }
    recentWidget.segments.push({ segmentId: 'about', segmentType: 'context', summary: 'Lately', items: null })
    const result = await router.dispatchRouting({
      input: 'garden',
      state: null,
      events: null,
      snapshot: { widgets: [recentWidget], activeSnapshotWidgetId: null, revision: 4 },
      uiContext: { mode: 'dashboard', dashboard: { focusedPanelId: 'p', openDrawer: null }, workspace: null },
      sessionState: { lastAction: null, openCounts: {} },
    })
    assert.equal(getExecutedLabel(result.decision), 'Garden')
  })

  it('with a lone surrogate in a label, a message or `data`', async () => {
    const loneSurrogate = '🎉'.slice(0, 1)
    const options = [{ id: 'a', label: `Party ${loneSurrogate}`, data: { note: loneSurrogate } }]
    const { decision } = await runTurns(
      { events: [{ type: 'options_shown', options }] },
      'hello',
      `party ${loneSurrogate}`,
    )
    assert.deepEqual(decision.option.data, { note: loneSurrogate })
  })

  it('with `data` preserved byte for byte across turns', async () => {
    const data = '{"z":null,"id":12345678901234567890,"a":1.50}'
    const events = `[{"type":"options_shown","options":[{"id":"a","label":"Garden","data":${data}}]}]`
    const firstResult = await router.dispatchRoutingJson(`{"events":${events}}`)
    const state = firstResult.slice(firstResult.indexOf('"state":'), firstResult.lastIndexOf(',"trace"'))
    assert.ok((await router.dispatchRoutingJson(`{"input":"garden",${state}}`)).includes(`"data":${data}}},`))
  })

  it('with a blank message not counted as a turn', async () => {
    const { decision } = await runTurns(
      { events: [createOptionsShownEvent('Garden')] },
      ' \n',
      '',
      { input: null },
      'yes',
    )
    assert.equal(getExecutedLabel(decision), 'Garden')
  })
})
