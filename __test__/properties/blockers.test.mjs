// Adding a negation, a retraction or a condition to a message blocks its execution, whichever messages execute.
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { createConfirmationStep, createConversationArbitrary, checkEachTurn } from './support/conversations.mjs'
import { describeEachLanguage } from './support/languages.mjs'
import { filledTemplate, createMessageArbitraries, constantFromLists } from './support/messages.mjs'
import { testProperty } from './support/property.mjs'
import { showInChat, showInWidget, listPlacement, plainLabelList } from './support/screens.mjs'
import { fillTemplate, insertAtEveryGap } from './support/text.mjs'

const getActionTargets = ({ affectedLabels, decision }) =>
  decision.reason === 'confirm_command' ? ['a command'] : affectedLabels

/** If `message` acts on a target or asks to confirm one, asserts that none of `variants` acts on that target. */
async function assertVariantsBlocked(chat, message, variants) {
  const baseline = await chat.preview(message)
  // A command's text argument is free-form.
  if (getActionTargets(baseline).length === 0 || baseline.result.provenance === 'llm' || baseline.decision.rest)
    return 0
  for (const input of variants) {
    const turn = await chat.preview(input)
    turn.expect(
      !getActionTargets(turn).some((label) => getActionTargets(baseline).includes(label)),
      `acts as "${message}" does`,
    )
  }
  return variants.length
}

const wrapInFrames = (message, frames) => frames.map((frame) => fillTemplate(frame, message))

describeEachLanguage((language) => {
  const { startWithRandomPicker } = createChatFactories(language)
  const { frame, actionMessage, plainReference, commandFrame } = createMessageArbitraries(language)
  const { negators, negations, retractions, callOffs, conditions, questions, picks, confirm } = language

  const listSetup = fc
    .tuple(
      fc.constantFrom(showInChat, showInWidget, (list) => showInChat(list, { prompt: '?', multiple: true })),
      plainLabelList,
    )
    .map(([showList, list]) => showList(list))
  const command = filledTemplate(commandFrame, plainReference)

  testProperty(
    'a negated reference is not acted on',
    listSetup,
    frame,
    plainReference,
    async (steps, text, reference) => {
      const chat = await startWithRandomPicker(steps)
      const negated = wrapInFrames(reference, negations).map((negation) => fillTemplate(text, negation))
      // The frame's own words may name another item, which is then not the one that is negated.
      const [framedTurn, bareTurn] = [await chat.preview(fillTemplate(text, reference)), await chat.preview(reference)]
      return (
        String(framedTurn.affectedLabels) === String(bareTurn.executedLabels) &&
        assertVariantsBlocked(chat, fillTemplate(text, reference), negated)
      )
    },
  )

  testProperty('a negation anywhere in a pick blocks it', listSetup, actionMessage, async (steps, message) => {
    // A no before a leading comma is a correction, "no, the first", which is a valid pick.
    if (message.startsWith(',')) return 0
    const chat = await startWithRandomPicker(steps)
    const negated = negators.flatMap((word) => insertAtEveryGap(message, word))
    return (await chat.preview(message)).executedLabels.length === 1 && assertVariantsBlocked(chat, message, negated)
  })

  testProperty('a retraction blocks a pick or a command', listSetup, actionMessage, async (steps, message) =>
    assertVariantsBlocked(await startWithRandomPicker(steps), message, wrapInFrames(message, retractions)),
  )

  testProperty('a condition blocks a pick or a command', listSetup, actionMessage, async (steps, message) =>
    assertVariantsBlocked(await startWithRandomPicker(steps), message, wrapInFrames(message, conditions)),
  )

  testProperty('a cancelled command has no target', listSetup, command, async (steps, message) =>
    assertVariantsBlocked(await startWithRandomPicker(steps), message, wrapInFrames(message, callOffs)),
  )

  const approvalSetup = fc.constantFrom(
    [createConfirmationStep(language)],
    showInChat([confirm.yesLabel, confirm.noLabel], { prompt: confirm.question }),
    showInChat(['Kyoto']),
    [...showInWidget(['Kyoto', 'Mumbai']), { say: `${language.declared.destructive} Kyoto` }],
  )
  const yes = filledTemplate(
    constantFromLists(['_', '_, _']),
    constantFromLists(language.yes, language.otherConsent),
    constantFromLists(language.courtesy, confirm.echoes),
  )
  testProperty('a negation, a retraction or a condition blocks a yes', approvalSetup, yes, async (steps, message) => {
    const blockingFrames = [...retractions, ...conditions, ...negators.flatMap((word) => [`${word} _`, `_ ${word}`])]
    const chat = await startWithRandomPicker(steps)
    // Without a prompt, its verb is a command rather than a yes, and "no, delete Kyoto" is a valid one.
    if ((await chat.preview(message)).decision.target) return 0
    return assertVariantsBlocked(chat, message, wrapInFrames(message, blockingFrames))
  })

  const conversation = createConversationArbitrary(language)
  const blockedMessage = filledTemplate(
    constantFromLists(questions, negations, retractions, conditions),
    plainReference,
  )
  testProperty(
    'a question, negation, retraction or condition executes nothing in any state',
    conversation,
    blockedMessage,
    (steps, input) =>
      checkEachTurn(startWithRandomPicker, steps, async (_, chat) => {
        const turn = await chat.preview(input)
        turn.expect(turn.affectedLabels.length === 0, 'acts')
      }),
  )

  testProperty('a command opens nothing in any state', conversation, command, (steps, input) =>
    checkEachTurn(startWithRandomPicker, steps, async (_, chat) => {
      const turn = await chat.preview(input)
      turn.expect(turn.executedLabels.length === 0 || turn.decision.type === 'command', 'opens')
    }),
  )

  const contradiction = fc.tuple(
    constantFromLists(negations),
    filledTemplate(constantFromLists(picks), constantFromLists(language.positions[0])),
    fc.boolean(),
  )
  testProperty(
    'an excluded item is not executed through another reference',
    listPlacement,
    plainLabelList,
    contradiction,
    async (showList, list, [negation, pick, isFirst]) => {
      const clauses = [fillTemplate(negation, list[0]), pick]
      const turn = await (
        await startWithRandomPicker(showList(list))
      ).preview((isFirst ? clauses : clauses.toReversed()).join(', '))
      turn.expect(!turn.affectedLabels.includes(list[0]), 'executes the item that it excludes')
    },
  )
})
