// The dispatcher derives its events from the ctx and the clicks. Reporting each explicitly must give the same decisions.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { createPill, loadCatalog, router, SimulatedApp } from './simulated-app.mjs'

const LISTS = [
  ['Budget', 'Tax 2025', 'Tax 2026'],
  ['Roadmap', 'Budget'],
].map((names) => names.map((name) => createPill(name)))

const MESSAGES = [
  ['first', 'second', 'last', 'budget', 'tax', 'beta', 'the former', 'the latter', 'the other one', 'not the first'],
  ['yes', 'no', 'stop', 'cancel this', 'back to options', 'the second one in chat', 'open recent', 'hmm'],
  ['why is the sky blue?', 'create a workspace', 'which notes are open?'],
].flat()

const stepArbitrary = fc.oneof(
  { weight: 6, arbitrary: fc.record({ input: fc.constantFrom(...MESSAGES) }) },
  { weight: 2, arbitrary: fc.record({ input: fc.constant('list workspaces'), listIndex: fc.nat(1) }) },
  { weight: 2, arbitrary: fc.record({ pillIndex: fc.nat(2) }) },
  { weight: 1, arbitrary: fc.record({ links: fc.constantFrom([], ['Alpha', 'Beta']) }) },
)

test('derived events lead to the decisions that reported ones would', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() })
  const property = fc.asyncProperty(fc.array(stepArbitrary, { maxLength: 12, size: 'max' }), async (steps) => {
    const app = new SimulatedApp()
    let state
    let events = []
    for (const { input, listIndex, pillIndex, links } of steps) {
      const shownOptions = LISTS[listIndex]
      t.mock.timers.tick(1000)
      const pill = app.state.messages.findLast(({ options }) => options)?.options[pillIndex]
      if (links) app.showLinks(...links)
      if (pill) events.push({ type: 'option_clicked', optionId: pill.id })
      if (pill) await app.createContext().handleSelectOption(pill)
      if (!input) continue

      const { pass } = await app.send(input)
      const { request, result } = app.turns.at(-1)
      const reported = await router.dispatchRouting({ ...request, state, events }, { loadCatalog })
      assert.deepEqual(result.decision, reported.decision)
      state = reported.state
      events = shownOptions ? [{ type: 'options_shown', options: shownOptions, prompt: 'Which one?' }] : []
      if (shownOptions) app.showList(shownOptions)
      else if (pass?.reason === 'command') app.navigate()
      else if (pass) app.answerQuestion()
    }
  })
  await fc.assert(property, { numRuns: 500, seed: 1 })
})
