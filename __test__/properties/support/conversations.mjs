// Arbitraries for multi-turn conversations, in which the clock, the screen and the lists all change.
import * as fc from 'fast-check'
import { filledTemplate, createMessageArbitraries, constantFromLists } from './messages.mjs'
import {
  PANEL_TITLES,
  anyList,
  anyScreen,
  plainLabel,
  plainLabelList,
  withLowProbability,
  twoDisjointLists,
} from './screens.mjs'

/** Values on both sides of each TTL: 1 minute for a snapshot, 5 for consent and 30 for a list. */
export const waitSeconds = fc.constantFrom(5, 61, 299, 301, 1799, 1801)

const WORKSPACE = { workspaceId: 'w1', workspaceName: 'Kyoto', openNotes: [{ id: 'n1', title: 'Findings' }] }
export const CATALOG = { workspaces: { all: [{ id: 'w1', label: 'Kyoto' }] } }

export const createConfirmationStep = ({ confirm }) => ({
  show: [{ label: confirm.label, sublabel: 'Kyoto', type: 'confirm_delete' }],
  prompt: confirm.question,
})

/** `message` generates the user's messages between the scripted exchanges. */
export function createConversationArbitrary(language, message = createMessageArbitraries(language).anyMessage) {
  const { position, plainReference } = createMessageArbitraries(language)
  const { talk, declared } = language
  const yes = constantFromLists(language.yes)
  const messageStep = (say) => fc.record({ wait: withLowProbability(waitSeconds), say })
  const messageSteps = (...messages) => messages.map(messageStep)
  const showStep = plainLabelList.map((show) => ({ show }))
  const competingListsStep = twoDisjointLists.map(([show, Atlas]) => ({
    screen: { lists: { Atlas }, focus: 'Atlas', stale: [] },
    show,
  }))
  const command = filledTemplate(fc.constantFrom(`${declared.many} _`, `${declared.destructive} _`), plainReference)

  /** Scripted exchanges, because random messages rarely trigger a clarification and then answer it. */
  const exchanges = [
    [competingListsStep, ...messageSteps(position, constantFromLists(talk.source))],
    [
      competingListsStep,
      ...messageSteps(
        constantFromLists(language.cues.widget).map((cue) => cue.replace('_', '').replace('@', 'Atlas').trim()),
      ),
    ],
    [showStep, ...messageSteps(plainLabel, constantFromLists(talk.repair, talk.back))],
    [showStep, ...messageSteps(constantFromLists(talk.verb, [declared.many]), plainReference)],
    [
      showStep,
      ...messageSteps(command),
      withLowProbability(fc.record({ screen: anyScreen }), {}),
      ...messageSteps(yes),
    ],
    [
      fc.constant(createConfirmationStep(language)),
      ...messageSteps(fc.oneof(yes, constantFromLists(talk.no)), constantFromLists(talk.back), yes),
    ],
    messageSteps(fc.constantFrom(...PANEL_TITLES), constantFromLists(talk.again)),
    [
      fc.constant({ screen: { catalog: CATALOG } }),
      ...messageSteps(constantFromLists(talk.notes), yes, fc.constant('Kyoto')),
      fc.constant({ screen: { uiContext: { mode: 'workspace', workspace: WORKSPACE } }, say: null }),
    ],
  ].map((steps) => fc.tuple(...steps))

  const event = fc.oneof(
    anyList,
    fc.record({ screen: anyScreen }),
    fc.record({ click: fc.nat(5), say: fc.constant(null) }),
    fc.constant({ clear: true, say: null }),
    withLowProbability(fc.constant({ say: 'a '.repeat(1001) }), { say: '' }),
  )
  const segment = fc.oneof(
    { weight: 6, arbitrary: messageStep(message) },
    { weight: 2, arbitrary: event },
    fc.oneof(...exchanges),
  )
  return fc
    .tuple(fc.record({ screen: anyScreen }), anyList, fc.array(segment, { minLength: 1, maxLength: 8 }))
    .map((parts) => parts.flat(2))
}

/** Runs `steps`, calls `check(turn, chat)` after each turn, and returns the number of cases that it checked. */
export async function checkEachTurn(startChat, steps, check) {
  const chat = await startChat()
  let checkedCount = 0
  for (const step of steps) {
    const turn = await chat.runStep(step)
    if (turn) checkedCount += Number((await check(turn, chat)) ?? 1)
  }
  return checkedCount
}
