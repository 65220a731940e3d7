// Arbitraries for user messages. A frame is a message template with `_` in place of its reference.
import * as fc from 'fast-check'
import { PLAIN_LABELS, WIDGET_TITLES, anyLabel, plainLabel } from './screens.mjs'
import { fillTemplate, insertWord } from './text.mjs'

export const constantFromLists = (...lists) => fc.constantFrom(...lists.flat(2))
export const filledTemplate = (frame, ...texts) => fc.tuple(frame, ...texts).map((parts) => fillTemplate(...parts))
export const gapIndex = fc.nat(11)

export function createMessageArbitraries(language) {
  const { grammar, picks, cues, commands, declared, positions, pointers, talk, yes } = language
  const grammarPhrase = fc.oneof(constantFromLists(grammar.words), grammar.phrase)
  const randomPhrases = (minLength, maxLength) =>
    fc.array(grammarPhrase, { minLength, maxLength }).map((phrases) => phrases.join(' '))

  const position = constantFromLists(positions, ['1', '2', '3'])
  const plainReference = fc.oneof(position, plainLabel)
  const reference = fc.oneof(position, plainLabel, anyLabel, constantFromLists(pointers))

  const widgetCues = WIDGET_TITLES.flatMap((title) => cues.widget.map((cue) => cue.replace('@', title)))
  const commandFrame = constantFromLists(commands, [`${declared.many} _`, `${declared.destructive} _`])
  const knownFrame = fc.oneof(
    { weight: 3, arbitrary: constantFromLists(picks) },
    commandFrame,
    constantFromLists(cues.chat, widgetCues),
  )
  const labelPattern = new RegExp(PLAIN_LABELS.join('|'))
  const grammarFrame = grammar.labelSentence
    .filter((text) => labelPattern.test(text))
    .map((text) => text.replace(labelPattern, '_'))
  /** The listed frames, the grammar's own frames, and random sequences of its words. */
  const frame = fc.oneof(
    knownFrame,
    grammarFrame,
    fc.tuple(fc.oneof(knownFrame, grammarFrame), grammarPhrase, gapIndex).map((parts) => insertWord(...parts)),
    fc.tuple(randomPhrases(0, 2), randomPhrases(0, 1)).map(([before, after]) => `${before} _ ${after}`.trim()),
  )

  /** Messages that often execute an item of a plain list. */
  const actionMessage = fc.oneof({ weight: 2, arbitrary: filledTemplate(frame, plainReference) }, grammar.labelSentence)

  const smallTalk = constantFromLists(yes, Object.values(talk))
  const knownMessage = fc.oneof({ weight: 2, arbitrary: filledTemplate(knownFrame, reference) }, smallTalk)
  const blockingFrame = constantFromLists(
    language.negations,
    language.retractions,
    language.conditions,
    language.questions,
  )
  const anyMessage = fc.oneof(
    { weight: 5, arbitrary: knownMessage },
    { weight: 3, arbitrary: filledTemplate(frame, reference) },
    filledTemplate(blockingFrame, reference),
    filledTemplate(constantFromLists(Object.values(language.several)), reference, reference),
    filledTemplate(
      fc.constantFrom('_, _', '_. _', '_ _'),
      knownMessage,
      fc.oneof(knownMessage, constantFromLists(language.more)),
    ),
    grammar.sentence,
    randomPhrases(1, 5),
    fc.string({ unit: 'binary', maxLength: 12 }),
  )
  return {
    grammarPhrase,
    randomPhrases,
    position,
    plainReference,
    commandFrame,
    frame,
    actionMessage,
    knownMessage,
    anyMessage,
  }
}
