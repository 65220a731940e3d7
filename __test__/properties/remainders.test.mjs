// When a message is executed, the app receives the rest of its text verbatim.
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { describeEachLanguage } from './support/languages.mjs'
import { filledTemplate, gapIndex, createMessageArbitraries, constantFromLists } from './support/messages.mjs'
import { testProperty } from './support/property.mjs'
import { showInChat, listPlacement, plainLabelList } from './support/screens.mjs'
import { UNKNOWN_WORD, insertAtEveryGap, insertWord } from './support/text.mjs'

const getForwardedText = ({ remainder, rest, target }) => remainder ?? rest ?? target?.message ?? ''

describeEachLanguage((language) => {
  const { startWithoutModel } = createChatFactories(language)
  const { actionMessage, plainReference } = createMessageArbitraries(language)
  const { picks, more, declared, saying } = language

  const pick = filledTemplate(constantFromLists(picks), plainReference)
  const separator = fc.constantFrom(' ', ', ', '. ', '! ', '; ', ' - ', '\n')
  /** Text that normalization, tokenization or byte offsets could corrupt. */
  const unusualText = fc.constantFrom(
    'ÉLAN',
    'Straße',
    'e\u0301clair',
    '周报',
    '🧑‍🚀',
    '“Ｑ４”',
    'a@b.example',
    '(7.50 €)',
    'İx  ǅ',
  )
  const detail = fc.oneof(
    constantFromLists(more),
    fc
      .tuple(constantFromLists(more), unusualText, gapIndex)
      .map(([text, insertion, index]) => insertWord(text, insertion, index)),
  )

  testProperty(
    'a remainder is the rest of the message, verbatim',
    plainLabelList,
    pick,
    separator,
    detail,
    async (list, pickText, separatorText, rest) => {
      const input = pickText + separatorText + rest
      const turn = await (await startWithoutModel(showInChat(list, { prompt: '?' }))).preview(input)
      if (turn.executedLabels.length === 0) return 0
      const remainder = getForwardedText(turn.decision)
      // A conjunction between the two parts may be dropped.
      const expectedSuffix = language.several.and.reduce(
        (text, join) => text.replace(new RegExp(`^${join.slice(2, -1)}`), ''),
        rest,
      )
      turn.expect(input.endsWith(remainder) && remainder.endsWith(expectedSuffix), `loses some of "${rest}"`)
    },
  )

  testProperty(
    'a command’s text is returned verbatim',
    listPlacement,
    plainLabelList,
    plainReference,
    constantFromLists(saying),
    detail,
    async (showList, list, reference, connective, text) => {
      const turn = await (
        await startWithoutModel(showList(list))
      ).preview(`${declared.text} ${reference} ${connective} ${text}`)
      if (turn.executedLabels.length === 0) return 0
      turn.expect(getForwardedText(turn.decision).endsWith(text), `loses some of "${text}"`)
    },
  )

  const message = fc.oneof(
    actionMessage,
    filledTemplate(fc.constantFrom('_, _', '_. _'), fc.oneof(pick, actionMessage), constantFromLists(more)),
    filledTemplate(constantFromLists(language.commands), plainReference),
    filledTemplate(
      fc.constant(`${declared.text} _ _ _`),
      plainReference,
      constantFromLists(saying),
      constantFromLists(more),
    ),
  )
  testProperty(
    'an unknown word is never dropped',
    listPlacement,
    plainLabelList,
    message,
    async (showList, list, text) => {
      const chat = await startWithoutModel(showList(list))
      let checkedCount = 0
      for (const input of insertAtEveryGap(text, UNKNOWN_WORD)) {
        const turn = await chat.preview(input)
        if (turn.affectedLabels.length === 0) continue
        turn.expect(getForwardedText(turn.decision).includes(UNKNOWN_WORD), 'drops a word')
        checkedCount += 1
      }
      return checkedCount
    },
  )
})
