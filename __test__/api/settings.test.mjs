import assert from 'node:assert/strict'
import { it } from 'node:test'
import { createRouter } from '../../dist/index.js'
import {
  runTurns,
  createDashboardContext,
  getPillLabels,
  getExecutedLabel,
  createOptionsShownEvent,
  createWidget,
} from '../support/requests.mjs'

/** Returns the decision with the default settings, then the decision with `settings`. */
async function decideWithAndWithout(settings, screen, ...turns) {
  const customRouter = createRouter({ model: false, ...settings })
  return [
    (await runTurns(screen, ...turns)).decision,
    (await runTurns({ ...screen, router: customRouter }, ...turns)).decision,
  ]
}

const chatScreen = { events: [createOptionsShownEvent('Garden', 'Taxes', 'Recipes')] }

it('listTtlMs expires the list', async () => {
  const decisions = await decideWithAndWithout({ listTtlMs: 1000 }, chatScreen, {}, { input: 'second', nowMs: 1000 })
  assert.deepEqual(decisions.map(getExecutedLabel), ['Taxes', undefined])
})

it('snapshotTtlMs makes a widget stale', async () => {
  const snapshot = { widgets: [createWidget('Recent', ['Garden', 'Taxes'], { registeredAt: 0 })] }
  const [fresh, stale] = await decideWithAndWithout(
    { snapshotTtlMs: 1000 },
    { snapshot },
    { input: 'second', nowMs: 1000 },
  )
  assert.deepEqual([getExecutedLabel(fresh), stale.reason], ['Taxes', 'confirm_item'])
})

it('referentTtlMs expires the last action', async () => {
  const sessionState = { lastAction: { type: 'open_workspace', workspaceName: 'Garden', timestamp: 0 } }
  const [withDefaults, withSetting] = await decideWithAndWithout(
    { referentTtlMs: 1000 },
    { sessionState },
    { input: 'open it', nowMs: 1000 },
  )
  assert.deepEqual([withDefaults.syntheticMessage, withSetting.message], ['open Garden', 'Open what?'])
})

it("graceTurns keeps a used list's labels executable", async () => {
  const [withDefaults, withSetting] = await decideWithAndWithout(
    { graceTurns: 3 },
    chatScreen,
    'first',
    'lovely weather',
    'rain tomorrow',
    'taxes',
  )
  assert.deepEqual([getPillLabels(withDefaults), getExecutedLabel(withSetting)], [['Taxes'], 'Taxes'])
})

it('maxCandidates limits the pills, and omitted items can still be typed', async () => {
  const [withDefaults, withSetting] = await decideWithAndWithout({ maxCandidates: 2 }, chatScreen, 'the nice one')
  assert.deepEqual([getPillLabels(withDefaults).length, getPillLabels(withSetting)], [3, ['Garden', 'Taxes']])
  assert.equal(
    getExecutedLabel((await decideWithAndWithout({ maxCandidates: 2 }, chatScreen, 'the nice one', 'recipes'))[1]),
    'Recipes',
  )
})

it('maxReferents keeps the most specific referents', async () => {
  const sessionState = { lastAction: { type: 'open_workspace', workspaceName: 'Garden', entryName: 'Home' } }
  const [withDefaults, withSetting] = await decideWithAndWithout({ maxReferents: 1 }, { sessionState }, 'open it')
  assert.deepEqual([getPillLabels(withDefaults), getExecutedLabel(withSetting)], [['Garden', 'Home'], 'Garden'])
})

it("commandVerbs adds the app's own verbs", async () => {
  const [withDefaults, withSetting] = await decideWithAndWithout(
    { commandVerbs: ['Sign off'] },
    chatScreen,
    'sign off the second one',
  )
  assert.deepEqual([withDefaults.type, withSetting.target.message], ['clarify', 'sign off Taxes'])
})

it('knownPanels and sharedPanelWords name panels', async () => {
  const visibleWidgets = [
    { id: 'a', title: 'Post Room', type: 'mail' },
    { id: 'b', title: 'Post Archive', type: 'store' },
  ]
  const screen = { uiContext: createDashboardContext({ visibleWidgets }) }
  const knownPanelDecisions = await decideWithAndWithout(
    { knownPanels: [{ names: ['inbox'], types: ['mail'] }] },
    screen,
    'Inbox',
  )
  assert.deepEqual(knownPanelDecisions.map(getExecutedLabel), [undefined, 'Post Room'])
  const sharedWordDecisions = await decideWithAndWithout({ sharedPanelWords: ['post'] }, screen, 'post')
  assert.deepEqual(sharedWordDecisions.map(getPillLabels), [undefined, ['Post Room', 'Post Archive']])
})

it('wording overrides a template, and braces in a label are not interpolated', async () => {
  const screen = { events: [createOptionsShownEvent('Garden {label}', 'Taxes')] }
  const decisions = await decideWithAndWithout({ wording: { confirmItem: '¿{label}?' } }, screen, 'gardn')
  assert.deepEqual(
    decisions.map(({ message }) => message),
    ['Did you mean “Garden {label}”?', '¿Garden {label}?'],
  )
})
