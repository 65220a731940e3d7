// Every item can be selected, and every clarification can be answered or exited.
import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { createConversationArbitrary, checkEachTurn } from './support/conversations.mjs'
import { describeEachLanguage } from './support/languages.mjs'
import { filledTemplate, constantFromLists } from './support/messages.mjs'
import { testProperty } from './support/property.mjs'
import {
  WIDGET_TITLES,
  showInChat,
  isDestructive,
  anyLabel,
  labelList,
  listPlacement,
  plainLabelList,
} from './support/screens.mjs'

const getQuestionContent = ({ message, options }) => [message, options]

describeEachLanguage((language) => {
  const { startWithoutModel } = createChatFactories(language)
  const conversation = createConversationArbitrary(language)
  const checkEachClarification = (steps, check) =>
    checkEachTurn(startWithoutModel, steps, (turn, chat) => turn.decision.type === 'clarify' && check(turn, chat))

  async function assertExecutes(chat, input, expectedLabel = input) {
    const turn = await chat.preview(input)
    turn.expect(String(turn.executedLabels) === expectedLabel, `does not execute ${expectedLabel}`)
  }

  // A courtesy word never matches a widget's item. The next property covers it as a pill.
  const selectableLabel = anyLabel.filter((text) => !language.courtesy.includes(text.toLowerCase()))
  testProperty(
    'every item can be selected by typing its label',
    listPlacement,
    labelList(selectableLabel),
    async (showList, list) => {
      const chat = await startWithoutModel(showList(list))
      for (const input of list) await assertExecutes(chat, input)
    },
  )

  const anyText = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }).filter((text) => text.trim())
  testProperty(
    'a label in any script, or made of grammar words, can be selected by typing it',
    fc.oneof(anyText, language.grammar.phrase),
    async (input) => assertExecutes(await startWithoutModel(showInChat(['Kyoto', input])), input),
  )

  const pick = fc
    .nat(2)
    .chain((index) =>
      fc.tuple(
        fc.constant(index),
        filledTemplate(constantFromLists(language.picks), constantFromLists(language.positions[index])),
      ),
    )
  testProperty(
    'every item can be selected by its position',
    listPlacement,
    plainLabelList,
    pick,
    async (showList, list, [index, input]) =>
      assertExecutes(await startWithoutModel(showList(list)), input, list[index]),
  )

  testProperty('every pill of a question can be chosen by typing its label', conversation, (steps) =>
    checkEachClarification(steps, async ({ decision: { options } }, chat) => {
      const hasUniqueLabel = ({ label: input }) =>
        input !== '' && !WIDGET_TITLES.includes(input) && options.filter((pill) => pill.label === input).length === 1
      const pills = options.filter(hasUniqueLabel)
      for (const pill of pills) {
        const { label: input, type } = pill
        const turn = await chat.preview(input)
        // An answer to a pending command executes it, asks for confirmation, or cancels it.
        const isAnswered = type === 'answer' && (turn.decision.type !== 'clarify' || !turn.decision.repeated)
        const isConfirming =
          isDestructive(pill) && turn.decision.reason === 'confirm_item' && turn.decision.options[0].label === input
        turn.expect(isAnswered || isConfirming || turn.affectedLabels.includes(input), 'does not choose its pill')
      }
      return pills.length
    }),
  )

  testProperty('a command exits any question, and a question’s pills have unique ids', conversation, (steps) =>
    checkEachClarification(steps, async ({ request, decision, expect }, chat) => {
      const commandTurn = await chat.preview(language.talk.create[0])
      commandTurn.expect(commandTurn.decision.reason === 'command', 'is not passed on')
      if (request.uiContext.mode === 'dashboard')
        await assertExecutes(chat, language.picks[1].replace('_', 'navigator'), 'Navigator')
      const ids = decision.options
        .map(({ id }) => id)
        .filter((id) => !chat.shownOptions.some((option) => option.id === id))
      expect(new Set(ids).size === ids.length, 'has two pills with the same id')
    }),
  )

  testProperty('no question is repeated verbatim on consecutive turns', conversation, (steps) =>
    checkEachClarification(steps, async ({ request, decision }, chat) => {
      const repeatedTurn = await chat.preview(request.input)
      repeatedTurn.expect(
        !isDeepStrictEqual(getQuestionContent(repeatedTurn.decision), getQuestionContent(decision)),
        'gets the same question again',
      )
    }),
  )
})
