// A message in a language other than the locale's executes nothing, except by a bare number or an exact label.
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { describeEachLanguage, languages } from './support/languages.mjs'
import { filledTemplate, createMessageArbitraries, constantFromLists } from './support/messages.mjs'
import { testProperty } from './support/property.mjs'
import { PLAIN_LABELS, WIDGET_TITLES, listPlacement, plainLabelList } from './support/screens.mjs'
import { tokenize } from './support/text.mjs'

describeEachLanguage((language) => {
  const { startWithoutModel } = createChatFactories(language)
  // Languages share words, such as "option" and "ok", and a message of those alone is in both.
  const sharedWords = new Set([...language.grammar.words, ...PLAIN_LABELS, ...WIDGET_TITLES].flatMap(tokenize))
  // The same holds for a long word that is one substitution from a word of this language, as "opción" is from "option".
  const isTypoOfSharedWord = (word) =>
    word.length > 5 &&
    [...sharedWords].some(
      (sharedWord) =>
        sharedWord.length === word.length &&
        [...sharedWord].filter((letter, index) => letter !== word[index]).length === 1,
    )
  const isForeign = (message) =>
    tokenize(message).some((word) => !sharedWords.has(word) && !isTypoOfSharedWord(word) && !/^\d+$/.test(word))

  for (const otherLanguage of languages.filter(({ code }) => code !== language.code)) {
    const { actionMessage, plainReference } = createMessageArbitraries(otherLanguage)
    const blockingFrame = constantFromLists(
      otherLanguage.negations,
      otherLanguage.retractions,
      otherLanguage.conditions,
      otherLanguage.questions,
    )
    const message = fc.oneof(actionMessage, filledTemplate(blockingFrame, plainReference)).filter(isForeign)

    testProperty(
      `a message in ${otherLanguage.code} executes nothing`,
      listPlacement,
      plainLabelList,
      message,
      async (showList, list, input) => {
        const turn = await (await startWithoutModel(showList(list))).preview(input)
        turn.expect(turn.affectedLabels.length === 0, 'acts')
      },
    )
  }
})
