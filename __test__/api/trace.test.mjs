import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { describe, it } from 'node:test'
import { createRouter } from '../../dist/index.js'
import {
  runTurns,
  createDashboardContext,
  getExecutedLabel,
  router,
  createOptionsShownEvent,
  createWidget,
} from '../support/requests.mjs'

const chatScreen = { events: [createOptionsShownEvent('Garden', 'Taxes')] }
const recentWidget = createWidget('Recent', ['Hiring', 'Roadmap'])
const chatAndWidgetScreen = { ...chatScreen, snapshot: { widgets: [recentWidget], uiSnapshotId: 'snap-1' } }
const twoWidgetScreen = { snapshot: { widgets: [recentWidget, createWidget('Pinned', ['Budget', 'Legal'])] } }
const lastActionScreen = {
  sessionState: { lastAction: { type: 'open_workspace', workspaceId: 'w1', workspaceName: 'Garden' } },
}
const navigatorScreen = { uiContext: createDashboardContext({ visibleWidgets: [{ id: 'n', title: 'Navigator' }] }) }

const withPicker = (picker, config) => ({ router: createRouter({ picker, ...config }) })
const selectingPicker = withPicker(async ({ candidates }) => ({
  decision: 'select',
  choiceId: candidates[0].id,
  confidence: 0.9,
}))
const abstainingPicker = withPicker(async () => ({ decision: 'need_more_info', confidence: 0 }))
const failingPicker = withPicker(() => Promise.reject(new Error('down')))
const hangingPicker = withPicker((_, signal) => once(signal, 'abort'), { model: { deadlineMs: 20 } })

describe('each event', () => {
  const lists = [
    { standing: 'active', size: 2 },
    { widgetId: 'w_Recent', standing: 'focused', size: 2 },
  ]
  const cases = [
    [
      'selection_input_classified',
      { selectionLike: true, act: 'statement', pattern: 'reference', reference: 'position' },
      chatScreen,
      'second',
    ],
    [
      'selection_input_classified',
      { selectionLike: false, act: 'question', pattern: 'question' },
      chatScreen,
      'what is the second one?',
    ],
    [
      'selection_input_classified',
      { selectionLike: true, act: 'statement', pattern: 'reference', veto: 'condition', reference: 'name' },
      chatScreen,
      'taxes, if you must',
    ],
    ['selection_context_candidates_built', { lists, uiSnapshotId: 'snap-1' }, chatAndWidgetScreen, 'second'],
    ['selection_scope_cue_applied', { source: 'widget' }, chatAndWidgetScreen, 'the second in recent'],
    [
      'selection_dual_source_llm_attempt',
      { candidates: 4 },
      { ...chatAndWidgetScreen, ...selectingPicker },
      'the initial choice',
    ],
    [
      'selection_dual_source_llm_result',
      { selected: false },
      { ...chatAndWidgetScreen, ...abstainingPicker },
      'the initial choice',
    ],
    ['selection_grounded_source_clarifier', { pills: 2 }, chatAndWidgetScreen, 'second'],
    ['selection_command_escape', {}, { ...chatAndWidgetScreen, ...navigatorScreen }, 'open navigator'],
    ['grounding_set_built', { type: 'chat', size: 2 }, chatScreen, 'the initial choice'],
    ['grounding_deterministic_select', { candidateId: 'o1', resolvedBy: 'label' }, chatScreen, 'taxes'],
    [
      'grounding_deterministic_select_no_executable',
      {},
      chatAndWidgetScreen,
      'hirng',
      { input: 'yes', snapshot: null },
    ],
    ['grounding_llm_called', { candidates: 2 }, { ...chatScreen, ...selectingPicker }, 'the initial choice'],
    ['grounding_llm_error', { cause: 'picker_threw' }, { ...chatScreen, ...failingPicker }, 'the initial choice'],
    ['grounding_llm_timeout', {}, { ...chatScreen, ...hangingPicker }, 'the initial choice'],
    [
      'grounding_llm_select',
      { candidateId: 'o0', confidence: 0.9 },
      { ...chatScreen, ...selectingPicker },
      'the initial choice',
    ],
    ['grounding_llm_need_more_info', {}, { ...chatScreen, ...abstainingPicker }, 'the initial choice'],
    [
      'grounding_llm_referent_resolve',
      { candidateId: 'w1' },
      { ...lastActionScreen, ...selectingPicker },
      'do that again',
    ],
    ['multi_list_ambiguity_prompt_shown', { lists: 2 }, twoWidgetScreen, 'first'],
    ['grounding_missing_slot', {}, {}, 'fix it'],
  ]
  for (const [event, fields, screen, ...turns] of cases) {
    it(event, async () => {
      const { trace } = await runTurns(screen, ...turns)
      assert.deepEqual(
        trace.find((traceEvent) => traceEvent.event === event),
        { event, ...fields },
      )
    })
  }
})

it('contains neither user text nor labels', async () => {
  for (const input of ['taxes', 'the xylophone one', 'rename taxes to xylophone', 'is xylophone in the list?']) {
    const { trace } = await runTurns({ ...chatScreen, ...selectingPicker }, input)
    assert.doesNotMatch(JSON.stringify(trace), /xylophone|taxes|garden/i)
  }
})

it('onEvent receives each event once, for object and JSON requests', async () => {
  const receivedEvents = []
  const customRouter = createRouter({
    picker: async () => ({ decision: 'need_more_info', confidence: 0 }),
    onEvent: (event) => receivedEvents.push(event),
  })
  const request = { ...chatScreen, input: 'the initial choice' }
  const { trace } = await customRouter.dispatchRouting(request)
  await customRouter.dispatchRoutingJson(JSON.stringify(request))
  assert.deepEqual(receivedEvents, [...trace, ...trace])
})

it('omits the name of a referent that has no id', async () => {
  const sessionState = { lastAction: { type: 'open_workspace', workspaceName: 'Divorce' } }
  const { decision, trace } = await runTurns({ sessionState }, 'open it')
  assert.equal(getExecutedLabel(decision), 'Divorce')
  assert.doesNotMatch(JSON.stringify(trace), /Divorce/)
})

it('an onEvent that throws emits a warning, and does not fail the turn', async () => {
  const warningPromise = once(process, 'warning')
  const customRouter = createRouter({ model: false, onEvent: () => assert.fail('broken logger') })
  assert.equal(getExecutedLabel((await runTurns({ ...chatScreen, router: customRouter }, 'second')).decision), 'Taxes')
  assert.match((await warningPromise)[0].message, /onEvent failed/)
})

it('is logged only when logging is enabled', async () => {
  const request = JSON.stringify({ ...chatScreen, input: 'second' })
  const captureOutput = (config, env) => {
    const script = `require('chat-arbiter').createRouter(${config}).dispatchRouting(${request})`
    const { stdout, stderr } = spawnSync(process.execPath, ['-e', script], { env, encoding: 'utf8' })
    return stdout + stderr
  }
  assert.equal(captureOutput('{}', {}), '')
  assert.equal(captureOutput('{ log: false }', { CHAT_ARBITER_LOG: 'true' }), '')
  const { trace } = await router.dispatchRouting(JSON.parse(request))
  for (const log of [captureOutput('{ log: true }', {}), captureOutput('{}', { CHAT_ARBITER_LOG: 'true' })]) {
    for (const event of trace) assert.ok(log.includes(JSON.stringify(event)), log)
  }
})
