// A model cannot override the user, because it never receives a candidate that the message excludes.
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { createConversationArbitrary, checkEachTurn } from './support/conversations.mjs'
import { describeEachLanguage } from './support/languages.mjs'
import { filledTemplate, gapIndex, createMessageArbitraries, constantFromLists } from './support/messages.mjs'
import { testProperty } from './support/property.mjs'
import { listPlacement, plainLabel, plainLabelList, twoDisjointLists } from './support/screens.mjs'
import { UNKNOWN_WORD, fillTemplate, insertWord } from './support/text.mjs'

describeEachLanguage((language) => {
  const { startWithRandomPicker } = createChatFactories(language)
  const { frame, plainReference } = createMessageArbitraries(language)
  const { picks, cues, positions, negators, negations, vague, declared } = language
  const vagueReference = fc.oneof(
    constantFromLists(vague),
    plainLabel.map((label) => `${label} ${UNKNOWN_WORD}`),
  )

  const position = fc.nat(2).chain((index) => fc.tuple(fc.constant(index), constantFromLists(positions[index])))
  const unknownWordFrame = fc.constantFrom(
    `_ ${UNKNOWN_WORD}`,
    `${UNKNOWN_WORD} _`,
    `${UNKNOWN_WORD}, _`,
    `_ ${UNKNOWN_WORD} ${UNKNOWN_WORD}`,
  )
  testProperty(
    'a model is offered nothing that contradicts a position',
    listPlacement,
    plainLabelList,
    constantFromLists(picks),
    position,
    unknownWordFrame,
    async (showList, list, pick, [index, reference], outerFrame) => {
      const turn = await (
        await startWithRandomPicker(showList(list))
      ).preview(fillTemplate(outerFrame, fillTemplate(pick, reference)))
      turn.expect(
        (turn.modelCandidates ?? []).every(({ label }) => label === list[index]),
        'lets a model pick another position',
      )
    },
  )

  const cue = fc.constantFrom(
    ...Object.entries(cues).flatMap(([source, frames]) => frames.map((text) => [source, text])),
  )
  testProperty(
    'a model is offered nothing that contradicts a cue',
    twoDisjointLists,
    constantFromLists(picks),
    cue,
    fc.oneof(vagueReference, plainLabel),
    fc.constantFrom(null, 'Atlas', 'Kanban'),
    async ([show, Atlas], pick, [source, text], reference, focus) => {
      const chat = await startWithRandomPicker({
        screen: { lists: { Atlas, Kanban: ['Lisbon', 'Quito'] }, focus },
        show,
      })
      const turn = await chat.preview(fillTemplate(pick, fillTemplate(text.replace('@', 'Atlas'), reference)))
      const labels = [...turn.affectedLabels, ...(turn.modelCandidates ?? []).map(({ label }) => label)]
      turn.expect(
        labels.every((label) => (source === 'chat' ? show : Atlas).includes(label)),
        'has a candidate outside the list that it names',
      )
      return turn.modelCandidates !== undefined
    },
  )

  const message = filledTemplate(frame, fc.oneof(vagueReference, plainReference))
  const negated = fc.oneof(
    filledTemplate(constantFromLists(negations), fc.oneof(vagueReference, message)),
    fc.tuple(message, constantFromLists(negators), gapIndex).map((parts) => insertWord(...parts)),
  )
  testProperty(
    'a model never receives a negation in any state',
    createConversationArbitrary(language),
    negated,
    (steps, input) =>
      checkEachTurn(startWithRandomPicker, steps, async (_, chat) => {
        const turn = await chat.preview(input)
        turn.expect(!turn.modelCandidates, 'reaches the model')
      }),
  )

  testProperty(
    'a model never selects the target of a destructive command',
    listPlacement,
    plainLabelList,
    vagueReference,
    constantFromLists(language.yes),
    async (showList, list, reference, yes) => {
      const chat = await startWithRandomPicker(showList(list))
      const turn = await chat.sendMessage(`${declared.destructive} ${reference}`)
      turn.expect(!turn.modelCandidates, 'reaches the model')
      const nextTurn = await chat.sendMessage(yes)
      nextTurn.expect(
        nextTurn.executedLabels.every((label) => reference.includes(label)),
        'acts on what was never named',
      )
    },
  )
})
