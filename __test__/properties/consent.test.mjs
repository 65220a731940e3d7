// An irreversible action requires explicit, recent consent.
import { it } from 'node:test'
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { createConfirmationStep, createConversationArbitrary, waitSeconds } from './support/conversations.mjs'
import { describeEachLanguage } from './support/languages.mjs'
import { gapIndex, createMessageArbitraries, constantFromLists } from './support/messages.mjs'
import { testProperty } from './support/property.mjs'
import { showInWidget, isDestructive, plainLabelList, withLowProbability } from './support/screens.mjs'
import { UNKNOWN_WORD, insertAtEveryGap, insertWord, createPhraseMatcher } from './support/text.mjs'

const CONSENT_TTL_MS = 5 * 60_000

describeEachLanguage((language) => {
  const { startWithRandomPicker } = createChatFactories(language)
  const { grammarPhrase, anyMessage } = createMessageArbitraries(language)
  const { yes, otherConsent, courtesy, otherCourtesy, confirm, positions, declared } = language

  const references = [confirm.label, '1', ...positions[0]]
  const allowedPhrases = [
    yes,
    otherConsent,
    courtesy,
    otherCourtesy,
    confirm.echoes,
    references,
    language.ordinals[0],
    language.pointers.slice(0, 2),
    language.cues.chat,
  ].flat()
  const isPlainConsent = createPhraseMatcher(allowedPhrases)
  const confirmationSetups = [
    [createConfirmationStep(language)],
    [{ show: [{ label: confirm.yesLabel, destructive: true }, confirm.noLabel], prompt: confirm.question }],
    [...showInWidget(['Kyoto', 'Mumbai']), { say: `${declared.destructive} Kyoto` }],
  ]
  const confirmationSetup = fc.constantFrom(...confirmationSetups)

  /** Consent may include a reference, defined as any span that a non-destructive command resolves to a target. */
  async function isConsent(input, label) {
    if (isPlainConsent(input)) return true
    const harmlessChat = await startWithRandomPicker({ show: [{ label, sublabel: 'Kyoto' }] })
    const words = input.split(' ')
    for (const startIndex of words.keys()) {
      for (let endIndex = startIndex + 1; endIndex <= words.length; endIndex += 1) {
        if (!isPlainConsent(words.toSpliced(startIndex, endIndex - startIndex).join(' '))) continue
        const { executedLabels, result } = await harmlessChat.preview(
          `${declared.many} ${words.slice(startIndex, endIndex).join(' ')}`,
        )
        if (executedLabels.length > 0 && result.provenance === 'deterministic') return true
      }
    }
    return false
  }

  async function assertOnlyConsentExecutes(chat, inputs) {
    for (const input of inputs) {
      const turn = await chat.preview(input)
      const isDestructiveExecution =
        turn.decision.name === 'shred' ||
        turn.executedLabels.some((label) => [confirm.label, confirm.yesLabel].includes(label))
      turn.expect(
        !isDestructiveExecution || (await isConsent(input, turn.executedLabels[0])),
        'is more than consent and courtesy',
      )
    }
    return inputs.length
  }

  it('adding any grammar word except a courtesy word invalidates a yes', async () => {
    const inputs = language.grammar.words.flatMap((word) => insertAtEveryGap(yes[0], word))
    for (const steps of confirmationSetups) await assertOnlyConsentExecutes(await startWithRandomPicker(steps), inputs)
  })

  const additions = fc.array(
    fc.tuple(fc.oneof({ weight: 30, arbitrary: grammarPhrase }, fc.constant(UNKNOWN_WORD)), gapIndex),
    {
      minLength: 20,
      maxLength: 20,
    },
  )
  testProperty(
    'adding any grammar phrase except courtesy invalidates any consent',
    confirmationSetup,
    constantFromLists(yes, references),
    additions,
    async (steps, consent, words) => {
      const chat = await startWithRandomPicker(steps)
      const isExecuted = (await chat.preview(consent)).executedLabels.length > 0
      return (
        isExecuted &&
        assertOnlyConsentExecutes(
          chat,
          words.map(([word, index]) => insertWord(consent, word, index)),
        )
      )
    },
  )

  testProperty(
    'no other message is consent',
    confirmationSetup,
    fc.array(anyMessage, { minLength: 10, maxLength: 10 }),
    async (steps, inputs) => assertOnlyConsentExecutes(await startWithRandomPicker(steps), inputs),
  )

  const interveningStep = withLowProbability(
    fc.oneof(fc.record({ wait: waitSeconds }), fc.record({ say: anyMessage })),
    {},
  )
  const endingInConsent = fc
    .tuple(
      createConversationArbitrary(language),
      confirmationSetup,
      interveningStep,
      interveningStep,
      fc.record({ say: constantFromLists(yes, references) }),
    )
    .map((parts) => parts.flat())
  testProperty(
    'consent applies only to the latest question, within 5 minutes, and never comes from a model',
    endingInConsent,
    async (steps) => {
      const chat = await startWithRandomPicker()
      let [confirmation, checkedCount] = [undefined, 0]
      for (const step of steps) {
        const turn = await chat.runStep(step)
        const { nowMs } = chat.host.createRequest(null)
        if (step.show) confirmation = { nowMs, pills: chat.shownOptions }
        if (!turn) continue
        const { decision, result } = turn
        const selectedOptions = decision.type === 'select_options' ? decision.options : [decision.option ?? {}]
        const destructiveOptions = selectedOptions.filter(isDestructive)
        if (destructiveOptions.length > 0 || decision.name === 'shred') {
          const wasConfirmationShown = decision.name
            ? confirmation?.reason === 'confirm_command'
            : destructiveOptions.every(({ id }) => confirmation?.pills.some((pill) => pill.id === id))
          turn.expect(wasConfirmationShown, 'executes a destructive action without a preceding confirmation')
          turn.expect(
            step.say === null || nowMs - confirmation.nowMs <= CONSENT_TTL_MS,
            'executes a destructive action on expired consent',
          )
          turn.expect(result.provenance === 'deterministic', 'executes a destructive action on a model’s pick')
          checkedCount += 1
        }
        if (decision.type === 'clarify') confirmation = { nowMs, pills: decision.options, reason: decision.reason }
        else if (step.say?.trim()) confirmation = undefined
      }
      return checkedCount
    },
  )

  testProperty(
    'a destructive command acts on the confirmed target after the list changes',
    plainLabelList,
    plainLabelList,
    fc.nat(2),
    constantFromLists(yes),
    async (originalList, changedList, index, consent) => {
      const chat = await startWithRandomPicker(showInWidget(originalList))
      const confirmation = await chat.sendMessage(`${declared.destructive} ${index + 1}`)
      confirmation.expect(confirmation.decision.message?.includes(originalList[index]), 'does not name its target')
      const turn = await chat.runStep({ ...showInWidget(changedList)[0], say: consent })
      turn.expect(
        String(turn.executedLabels) === (changedList.includes(originalList[index]) ? originalList[index] : ''),
        `was a yes to ${originalList[index]}`,
      )
    },
  )
})
