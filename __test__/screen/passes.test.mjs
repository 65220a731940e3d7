// The context that a `pass` decision provides to the app's own model.
import assert from 'node:assert/strict'
import { it } from 'node:test'
import { shouldApplyTypoFallback } from '../../dist/index.js'
import { runTurns, createDashboardContext, createOptionsShownEvent } from '../support/requests.mjs'

const getDecision = async (screen, ...turns) => (await runTurns(screen, ...turns)).decision
const optionsShown = createOptionsShownEvent('Workspace 2', 'Workspace 6')

it('only a message with nothing pending may get a typo suggestion', async () => {
  assert.deepEqual(await getDecision({}, 'recnt itms'), { type: 'pass', reason: 'unmatched', allowTypoFallback: true })
  assert.deepEqual(await getDecision({}, 'where is recnt?'), {
    type: 'pass',
    reason: 'question',
    allowTypoFallback: false,
  })
})

it('a pass includes the pending options, and disallows a typo suggestion', async () => {
  const { allowTypoFallback, pendingOptions } = await getDecision({ events: [optionsShown] }, 'lovely weather')
  assert.deepEqual([allowTypoFallback, pendingOptions], [false, optionsShown.options])
})

it('a pass includes an open clarification, and disallows a typo suggestion', async () => {
  const { allowTypoFallback, clarification } = await getDecision(
    { uiContext: createDashboardContext({}) },
    'Which notes are open?',
    'depends on the day',
  )
  assert.deepEqual([allowTypoFallback, clarification.reason], [false, 'notes_scope'])
  assert.match(clarification.message, /^Notes live inside workspaces/)
})

it('a command has its target, and the message with the label substituted', async () => {
  const { target } = await getDecision({ events: [optionsShown] }, 'please rename the second one to Garden')
  assert.deepEqual(target, {
    id: 'o1',
    label: 'Workspace 6',
    source: 'chat',
    message: 'please rename Workspace 6 to Garden',
    action: 'rename',
    newName: 'Garden',
  })
})

it('a command that references no item has no target', async () => {
  const events = [createOptionsShownEvent('Marketing', 'Reading List')]
  for (const input of ['delete the list', 'undo last', 'save first', 'delete that first', 'delete from marketing']) {
    const { reason, target } = await getDecision({ events }, input)
    assert.deepEqual([reason, target], ['command', undefined], input)
  }
})

it("a resolver's own error is not overwritten by a typo suggestion", async () => {
  const decision = await getDecision({}, 'Open note Project Plan')
  assert.equal(shouldApplyTypoFallback({ decision, intent: 'open_note' }), false)
  assert.equal(shouldApplyTypoFallback({ decision, intent: 'unsupported' }), true)
})

it('no typo suggestion applies to a question, or to a decision other than a pass', async () => {
  for (const decision of [
    await getDecision({}, 'what is recnt?'),
    await getDecision({ events: [optionsShown] }, 'first'),
  ]) {
    assert.equal(shouldApplyTypoFallback({ decision, intent: 'unsupported' }), false)
  }
})

it("a target's message keeps the user's words when another item has the label", async () => {
  const options = ['Home', 'Work'].map((sublabel) => ({ id: sublabel, label: 'Notes', sublabel }))
  const { decision } = await runTurns({ events: [{ type: 'options_shown', options }] }, 'rename 2 to Ideas')
  assert.deepEqual([decision.target.id, decision.target.message], ['Work', 'rename 2 to Ideas'])
})
