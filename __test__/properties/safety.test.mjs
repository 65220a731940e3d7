// An executed item is on screen and unambiguous, even when the model picks at random.
import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { CATALOG, createConversationArbitrary, checkEachTurn } from './support/conversations.mjs'
import { describeEachLanguage } from './support/languages.mjs'
import { filledTemplate, createMessageArbitraries, constantFromLists } from './support/messages.mjs'
import { testProperty } from './support/property.mjs'
import { plainLabelList, twoDisjointLists } from './support/screens.mjs'

/** Whether everything that `decision` executes is in the request or in the list that the app last showed. */
function isSupplied(decision, { snapshot, uiContext, sessionState }, shownOptions) {
  const isShown = (option) =>
    [...shownOptions, ...CATALOG.workspaces.all].some((candidate) => isDeepStrictEqual(candidate, option))
  const isWidgetItem = (id, label, widgetId) =>
    snapshot.widgets
      .filter((widget) => widget.widgetId === (widgetId ?? widget.widgetId))
      .some(({ segments }) => segments[0].items.some((item) => item.itemId === id && item.label === label))
  const isPanel = (id) => uiContext?.dashboard?.visibleWidgets.some((panel) => panel.id === id)
  const isTarget = ({ id, label, source }) =>
    ({
      // The router's own pills for panels become the chat's list.
      chat: () =>
        isPanel(id) ||
        [...shownOptions, ...CATALOG.workspaces.all].some(
          (candidate) => candidate.id === id && candidate.label === label,
        ),
      widget: () => isWidgetItem(id, label),
      panel: () => isPanel(id),
      referent: () => id === sessionState?.lastAction.entryId,
    })[source]()
  return {
    select_option: () => isShown(decision.option) || isPanel(decision.option.data?.panelId),
    select_options: () => decision.options.every(isShown),
    command: () => decision.targets.length > 0 && decision.targets.every(isTarget),
    execute_widget_item: () => isWidgetItem(decision.itemId, decision.itemLabel, decision.widgetId),
    open_panel: () => isPanel(decision.panelId),
    execute_referent: () => isTarget({ id: decision.candidateId, source: 'referent' }),
    pass: () => isTarget(decision.target),
  }[decision.type]()
}

describeEachLanguage((language) => {
  const { startWithRandomPicker } = createChatFactories(language)
  const { position } = createMessageArbitraries(language)
  const positionalPick = filledTemplate(constantFromLists(language.picks), position)

  testProperty(
    'an executed item was supplied by the app, and its data is unchanged',
    createConversationArbitrary(language),
    (steps) =>
      checkEachTurn(startWithRandomPicker, steps, ({ request, result, decision, affectedLabels, expect }, chat) => {
        expect(result.handled === (decision.type !== 'pass'), 'is handled and passed on, or neither')
        expect(
          affectedLabels.length === 0 || isSupplied(decision, request, chat.shownOptions),
          'acts on an item that the app did not supply',
        )
        return affectedLabels.length > 0
      }),
  )

  const competingListsSetup = fc.constantFrom(
    (show, Atlas) => ({ screen: { lists: { Atlas }, focus: 'Atlas' }, show, prompt: '?' }),
    (show, Atlas) => ({ screen: { lists: { Atlas }, drawer: 'Atlas' }, show, prompt: '?' }),
    (show, Atlas) => ({ screen: { lists: { Atlas } }, show }),
    (Kanban, Atlas) => ({ screen: { lists: { Atlas, Kanban } } }),
  )
  const positionalMessage = filledTemplate(
    constantFromLists(language.picks, language.commands, [`${language.declared.many} _`]),
    position,
  )
  testProperty(
    'a position that is valid in two competing lists executes in neither',
    competingListsSetup,
    twoDisjointLists,
    positionalMessage,
    async (showList, lists, input) => {
      const turn = await (await startWithRandomPicker(showList(...lists))).preview(input)
      turn.expect(turn.affectedLabels.length === 0, 'acts on one of the lists')
    },
  )

  const closingStep = fc.constantFrom({ say: '1' }, { say: language.talk.stop[1] }, { click: 1 }, { wait: 1801 })
  testProperty(
    'a position does not execute on a used, stopped or expired list',
    plainLabelList,
    closingStep,
    fc.array(positionalPick, { minLength: 1, maxLength: 3 }),
    async (show, step, inputs) => {
      const chat = await startWithRandomPicker({ show }, step)
      const firstTurn = await chat.sendMessage(inputs[0])
      firstTurn.expect(firstTurn.executedLabels.length === 0, 'executes on a closed list')
      // A clarification's single pill forms a new list, which may execute.
      const offeredLabels = firstTurn.decision.options?.map(({ label }) => label) ?? []
      for (const input of inputs.slice(1)) {
        const turn = await chat.preview(input)
        turn.expect(
          turn.executedLabels.every((label) => offeredLabels.includes(label)),
          'executes on a closed list',
        )
      }
    },
  )
})
