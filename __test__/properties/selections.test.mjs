// A selection, or a command's targets, is exactly the referenced items, in list order.
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { createConversationArbitrary, checkEachTurn } from './support/conversations.mjs'
import { describeEachLanguage } from './support/languages.mjs'
import { filledTemplate, gapIndex, createMessageArbitraries, constantFromLists } from './support/messages.mjs'
import { testProperty } from './support/property.mjs'
import { showInChat, showInWidget, plainLabelList } from './support/screens.mjs'
import { UNKNOWN_WORD, fillTemplate, insertWord, tokenize } from './support/text.mjs'

/** Generates references to a subset of `list`, each with the labels that it denotes. */
function createSelectionArbitrary({ several, positions }, list) {
  const selectionRecord = (text, expectedLabels) => fc.record({ text, expectedLabels: fc.constant(expectedLabels) })
  const itemReference = (index) => constantFromLists([`${index + 1}`, list[index]], positions[index] ?? [])
  const joinedReferences = (indexSet) =>
    indexSet.map(itemReference).reduce((text, next) => filledTemplate(constantFromLists(several.and), text, next))
  const indexSet = (maxLength) => fc.uniqueArray(fc.nat(list.length - 1), { minLength: 1, maxLength })
  const count = fc.constantFrom(2, 3)
  const countPhrase = (frames, size) =>
    filledTemplate(constantFromLists(frames), fc.constantFrom(`${size}`, several.counts[size - 2]))
  const indexRange = fc
    .uniqueArray(fc.nat(list.length - 1), { minLength: 2, maxLength: 2 })
    .map((bounds) => bounds.toSorted())
  return fc.oneof(
    {
      weight: 3,
      arbitrary: indexSet(4).chain((indexes) =>
        selectionRecord(
          joinedReferences(indexes),
          list.filter((_, index) => indexes.includes(index)),
        ),
      ),
    },
    indexSet(2).chain((indexes) =>
      selectionRecord(
        filledTemplate(constantFromLists(several.allBut), joinedReferences(indexes)),
        list.filter((_, index) => !indexes.includes(index)),
      ),
    ),
    indexRange.chain(([startIndex, endIndex]) =>
      selectionRecord(
        constantFromLists(several.range, ['_-_']).map((text) => fillTemplate(text, startIndex + 1, endIndex + 1)),
        list.slice(startIndex, endIndex + 1),
      ),
    ),
    count.chain((size) => selectionRecord(countPhrase(several.first, size), list.slice(0, size))),
    count.chain((size) => selectionRecord(countPhrase(several.last, size), list.slice(-size))),
    selectionRecord(constantFromLists(several.all), list),
  )
}

describeEachLanguage((language) => {
  const { startWithRandomPicker, startWithoutCommands } = createChatFactories(language)
  const { grammarPhrase } = createMessageArbitraries(language)
  const { several, declared, yes } = language

  /** Functions that act on multiple items. Each returns the turn that would execute. */
  const multiSelectAction = fc.constantFrom(
    async (list, text) => (await startWithRandomPicker(showInChat(list, { multiple: true }))).sendMessage(text),
    async (list, text) => (await startWithRandomPicker(showInChat(list))).sendMessage(`${declared.many} ${text}`),
    async (list, text) => (await startWithRandomPicker(showInWidget(list))).sendMessage(`${declared.many} ${text}`),
    async (list, text) => {
      const chat = await startWithRandomPicker(showInWidget(list))
      const confirmationTurn = await chat.sendMessage(`${declared.destructive} ${text}`)
      return confirmationTurn.decision.reason === 'confirm_command' ? chat.sendMessage(yes[0]) : confirmationTurn
    },
  )
  const selection = plainLabelList.chain((list) =>
    createSelectionArbitrary(language, list).map((selectionRecord) => ({ list, ...selectionRecord })),
  )

  testProperty(
    'exactly the referenced items execute',
    multiSelectAction,
    selection,
    async (runAction, { list, text, expectedLabels }) => {
      const turn = await runAction(list, text)
      turn.expect(
        turn.executedLabels.length === 0 || String(turn.executedLabels) === String(expectedLabels),
        `means ${expectedLabels}`,
      )
      return turn.executedLabels.length > 1
    },
  )

  const invalidPart = fc.oneof(
    fc.tuple(constantFromLists(several.and), fc.constantFrom('9', '0', 'Lisbon', UNKNOWN_WORD)),
    fc.tuple(constantFromLists(several.or), fc.constantFrom('1', '2', '4')),
  )
  testProperty(
    'an unknown, out-of-range or alternative reference blocks the whole selection',
    multiSelectAction,
    selection,
    invalidPart,
    fc.boolean(),
    async (runAction, { list, text }, [join, part], isLast) => {
      const turn = await runAction(list, isLast ? fillTemplate(join, text, part) : fillTemplate(join, part, text))
      turn.expect(turn.executedLabels.length === 0 || text === part, 'acts on part of what it names')
    },
  )

  const conjunctions = [',', ...several.and.map((join) => join.replaceAll('_', '').trim())]
  const stripConjunction = (text) =>
    text.slice(conjunctions.find((conjunction) => text.startsWith(`${conjunction} `))?.length ?? 0).trim()
  const insertion = fc.tuple(constantFromLists(several.and), grammarPhrase, gapIndex)
  testProperty(
    'an inserted word adds no item',
    multiSelectAction,
    plainLabelList,
    fc.array(insertion, { minLength: 5, maxLength: 5 }),
    async (runAction, list, insertions) => {
      let checkedCount = 0
      for (const [join, word, index] of insertions) {
        // The inserted word may itself reference an item, or form a range or an exception.
        const expectedLabels = [list[1], list[2], ...(await runAction(list, stripConjunction(word))).executedLabels]
        const turn = await runAction(list, insertWord(fillTemplate(join, list[1], list[2]), word, index))
        const isWidening = tokenize(word).some((token) => several.widening.flatMap(tokenize).includes(token))
        turn.expect(
          isWidening || turn.executedLabels.every((label) => expectedLabels.includes(label)),
          'acts on more than it names',
        )
        checkedCount += Number(turn.executedLabels.length > 0)
      }
      return checkedCount
    },
  )

  const conversation = createConversationArbitrary(language)
  testProperty('select_options is returned for `multiple` lists, and only for them', conversation, (steps) =>
    checkEachTurn(startWithoutCommands, steps, ({ decision, expect }, chat) => {
      const list = chat.steps.findLast(({ show }) => show)
      const isShown = (option) => chat.shownOptions.some(({ id }) => id === option.id)
      expect(decision.type !== 'command', 'returns an undeclared command')
      if (decision.type === 'select_option')
        expect(!list.multiple || !isShown(decision.option), 'returns select_option for a `multiple` list')
      if (decision.type === 'select_options')
        expect(list.multiple && decision.options.length > 0, 'returns an empty or unexpected select_options')
      return decision.type.startsWith('select_option')
    }),
  )
})
