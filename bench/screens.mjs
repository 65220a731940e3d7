// Generates requests of realistic shape and size, and a mix of messages for each.
import { dispatchRouting } from '../dist/index.js'

const NOW_MS = 1_798_761_600_000
const TOPICS = [
  'Budget',
  'Sprint',
  'Hiring',
  'Garden',
  'Travel',
  'Launch',
  'Reading',
  'Tax',
  'Design',
  'Client',
  'Recipe',
]
const KINDS = ['Plan', 'Board', 'Notes', 'Review', 'Draft', 'Log', 'Ideas', 'Archive', 'Checklist', 'Summary', 'Report']
const WIDGET_TITLES = ['Recent', 'Links Panel D', 'Links Panel E', 'Navigator', 'Quick Capture']

/**
 * Returns a unique label for each `labelIndex`.
 * @param {number} labelIndex
 * @returns {string}
 */
export function createLabel(labelIndex) {
  const [cycleIndex, combinationCount] = [Math.floor(labelIndex / TOPICS.length), TOPICS.length * KINDS.length]
  return `${TOPICS[labelIndex % TOPICS.length]} ${KINDS[(labelIndex + cycleIndex) % KINDS.length]}${labelIndex < combinationCount ? '' : ` ${labelIndex}`}`
}

/**
 * Positions, labels, typos, questions, commands and unrelated messages, in equal proportions.
 * @param {string[]} labels
 * @returns {string[]}
 */
export function createMessageMix(labels) {
  const [first = '', second = '', third = ''] = labels
  const misspell = (/** @type {string} */ text) => text.slice(0, 2) + text.slice(3)
  return [
    ['second', '3', 'the first one please', "ok let's go with the last one"],
    [first.toLowerCase(), `open ${second}`, `${third} sounds good, thanks`, `the ${third.split(' ')[0]} one`],
    [misspell(first), `open ${misspell(second)}`, 'the secnd one', `${misspell(third)} pls`],
    [`what is ${first}?`, 'how do I rename a workspace', 'Which widgets are visible?', 'is the second one shared?'],
    ['open recent', 'create workspace Sprint 12', 'delete the second one', 'go home'],
    ['thanks!', 'wait a second', 'we are leaving on the 3rd of May', 'my manager wants the numbers before lunch today'],
  ].flat()
}

/**
 * A request in the middle of a conversation: the chat's options are in its state, and the first widget has the focus.
 * @param {{ options: number, widgets: number, items: number }} size
 * @returns {Promise<{ options: import('chat-arbiter').Option[], request: import('chat-arbiter').RoutingRequest, messages: string[] }>}
 */
export async function createScreen(size) {
  const options = Array.from({ length: size.options }, (_, labelIndex) => ({
    id: `ws-${labelIndex}`,
    label: createLabel(labelIndex),
    type: 'workspace',
    data: {
      id: `ws-${labelIndex}`,
      name: createLabel(labelIndex),
      entryId: 'entry-1',
      entryName: 'Home',
      isDefault: false,
    },
  }))
  const widgets = WIDGET_TITLES.slice(0, size.widgets).map((title, widgetIndex) => ({
    _version: 1,
    widgetId: `w_${widgetIndex}`,
    title,
    isVisible: true,
    registeredAt: NOW_MS - 5000,
    segments: [
      {
        segmentId: `w_${widgetIndex}:list`,
        segmentType: 'list',
        listLabel: 'Workspaces',
        badgesEnabled: false,
        visibleItemRange: { start: 0, end: size.items },
        totalCount: size.items,
        items: Array.from({ length: size.items }, (_, index) => {
          const labelIndex = size.options + widgetIndex * size.items + index
          return {
            itemId: `${String(labelIndex).padStart(8, '0')}-5f0c-4b7e-9a41-7d2e8c3b6f10`,
            label: createLabel(labelIndex),
            actions: ['open'],
          }
        }),
      },
    ],
  }))
  const visibleWidgets = widgets.map(({ title }, widgetIndex) => ({
    id: `panel-${widgetIndex}`,
    title,
    type: 'links_note',
  }))
  const { state } = await dispatchRouting({ events: [{ type: 'options_shown', options }], nowMs: NOW_MS })
  const request = {
    state,
    snapshot: { widgets, activeSnapshotWidgetId: 'w_0', capturedAtMs: NOW_MS },
    uiContext: { mode: 'dashboard', dashboard: { entryId: 'entry-1', entryName: 'Home', visibleWidgets } },
    nowMs: NOW_MS,
  }
  return {
    options,
    request,
    messages: createMessageMix([createLabel(0), createLabel(size.options + 1), createLabel(2)]),
  }
}

/**
 * @param {Parameters<typeof createScreen>[0]} size
 * @returns {Promise<string[]>}
 */
export async function createRequestBodies(size) {
  const { request, messages } = await createScreen(size)
  return messages.map((input) => JSON.stringify({ input, ...request }))
}

export const SMALL_SCREEN = { options: 3, widgets: 1, items: 10 }
export const LARGE_SCREEN = { options: 12, widgets: 5, items: 20 }
