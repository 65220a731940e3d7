import assert from 'node:assert/strict'
import { it } from 'node:test'
import { resolvePanel } from '../../dist/index.js'
import { runTurns, createDashboardContext, getPillLabels, getExecutedLabel } from '../support/requests.mjs'

const createPanels = (...titles) => titles.map((title) => ({ id: title, title }))
const DASHBOARD_PANELS = createPanels('Links Overview', 'Quick Links', 'Navigator', 'Widget Manager')

it('a single match opens the panel', () => {
  assert.deepEqual(resolvePanel({ name: 'navigator', panels: DASHBOARD_PANELS }), {
    action: 'open_panel_drawer',
    panelId: 'Navigator',
    panelTitle: 'Navigator',
  })
})

it('multiple matches return distinguishable, executable pills', () => {
  const rows = ['a', 'b', 'c'].map((id) => ({ id, title: 'Tasks', panel_type: id === 'c' ? 'kanban' : 'todo_list' }))
  const { action, options } = resolvePanel({ name: 'tasks', panels: rows })
  assert.deepEqual([action, options.map(({ sublabel }) => sublabel)], ['select', ['#1', '#2', '#3']])
  assert.deepEqual(options[2].data, { panelId: 'c', panelTitle: 'Tasks', panelType: 'kanban' })
})

it('no match returns not_found', () => {
  assert.deepEqual(resolvePanel({ name: 'spaceship', panels: DASHBOARD_PANELS }), {
    action: 'not_found',
    message: 'No panel found matching “spaceship”.',
  })
})

it('a visible widget is never "not found", whatever its title', () => {
  for (const title of ['The Bin', 'Not This', 'What?', '2', '???', '📌', 'メモ', 'A', 'x'.repeat(2000)]) {
    assert.equal(
      resolvePanel({ name: title, visibleWidgets: [...DASHBOARD_PANELS, ...createPanels(title)] }).panelId,
      title,
    )
  }
})

it('a visible widget outranks a catalog row with the same title, and duplicates are merged', () => {
  const visibleWidgets = [{ id: 'seen', title: 'Tasks' }]
  assert.equal(resolvePanel({ name: 'tasks', visibleWidgets, panels: [{ id: 'row', title: 'Tasks' }] }).panelId, 'seen')
  assert.equal(resolvePanel({ name: 'tas', visibleWidgets, panels: visibleWidgets }).panelId, 'seen')
})

it("panels match by the app's slugs and types", () => {
  const rows = [
    { id: 'd', title: 'Reading', panel_type: 'links_note', badge: 'D' },
    { id: 'e', title: 'Watching', panel_type: 'links_note_tiptap', badge: 'E' },
    { id: 'k', title: null, panel_type: 'kanban_board' },
  ]
  assert.equal(resolvePanel({ name: 'quick-links-e', panels: rows }).panelId, 'e')
  assert.deepEqual(getPillLabels(resolvePanel({ name: 'quick-links', panels: rows })), ['Reading', 'Watching'])
  assert.equal(resolvePanel({ name: 'Kanban Board', panels: rows }).panelId, 'k')
})

it('`%` and `_` are not wildcards', () => {
  for (const name of ['%', '_', '', 'n%r', '_________']) {
    assert.equal(resolvePanel({ name, panels: DASHBOARD_PANELS }).action, 'not_found', name)
  }
  assert.equal(resolvePanel({ name: '100%', panels: createPanels('100% Done', '1000 Ideas') }).panelId, '100% Done')
})

it('matches the decision for "open NAME"', async () => {
  const uiContext = createDashboardContext({ visibleWidgets: DASHBOARD_PANELS })
  for (const name of ['links', 'quick links', 'nav', 'the navigator panel', 'widget managr', 'gator', 'spaceship']) {
    const { decision } = await runTurns({ uiContext }, `open ${name}`)
    const resolved = resolvePanel({ name, visibleWidgets: DASHBOARD_PANELS })
    assert.deepEqual(
      [resolved.panelTitle, getPillLabels(resolved)],
      [getExecutedLabel(decision), getPillLabels(decision)],
      name,
    )
  }
})
