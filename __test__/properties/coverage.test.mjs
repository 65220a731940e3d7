// The other properties are vacuous for any rule that their conversations never reach.
import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { createConversationArbitrary, checkEachTurn } from './support/conversations.mjs'
import { describeEachLanguage } from './support/languages.mjs'
import { RUN_COUNT, SEED } from './support/property.mjs'

const EXPECTED_TIER_LABELS = `stop yes no command_answer declared_command source source_answer slot_answer notes_answer return repair question command open_panel ruled_out
  selection several pronoun panel_name earlier_list referent long_tail unmatched too_long no_input`
/** These require a particular prompt, order of lists or delay, which the conversation files supply. */
const RARE_TIER_LABELS = ['repeated_verb', 'correction', 'expired_list']
const EXPECTED_DECISION_TYPES =
  'select_option select_options command execute_widget_item execute_referent open_panel clarify reply pass'

describeEachLanguage((language) => {
  it('the conversations reach every tier, every kind of decision and the model', async () => {
    const { startWithRandomPicker } = createChatFactories(language)
    const observedValues = { tierLabel: new Set(), type: new Set(), provenance: new Set() }
    for (const steps of await fc.sample(createConversationArbitrary(language), { seed: SEED, numRuns: RUN_COUNT })) {
      await checkEachTurn(startWithRandomPicker, steps, ({ result, decision }) => {
        for (const [key, values] of Object.entries(observedValues)) values.add(result[key] ?? decision[key])
      })
    }
    RARE_TIER_LABELS.forEach((label) => observedValues.tierLabel.delete(label))
    assert.deepEqual(observedValues, {
      tierLabel: new Set(EXPECTED_TIER_LABELS.split(/\s+/)),
      type: new Set(EXPECTED_DECISION_TYPES.split(' ')),
      provenance: new Set(['deterministic', 'llm']),
    })
  })
})
