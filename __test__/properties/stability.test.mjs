// Equivalent messages produce the same result, and a state is never trusted as more than data.
import assert from 'node:assert/strict'
import { it } from 'node:test'
import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { createChatFactories } from './support/chat.mjs'
import { createConversationArbitrary, checkEachTurn } from './support/conversations.mjs'
import { describeEachLanguage, languages } from './support/languages.mjs'
import { filledTemplate, createMessageArbitraries, constantFromLists } from './support/messages.mjs'
import { SEED, testProperty } from './support/property.mjs'

const summarizeTurn = ({ decision, affectedLabels }) => [
  decision.type,
  decision.reason,
  affectedLabels,
  decision.options,
]

describeEachLanguage((language) => {
  const { startWithoutModel } = createChatFactories(language)
  const { actionMessage, plainReference, anyMessage } = createMessageArbitraries(language)
  const conversation = createConversationArbitrary(language)

  /** Asserts after each turn that every one of `variants` gets the same decision as `input`. */
  const assertVariantsEquivalent = (steps, input, variants) =>
    checkEachTurn(startWithoutModel, steps, async (_, chat) => {
      const baseline = await chat.preview(input)
      for (const variant of variants) {
        const turn = await chat.preview(variant)
        turn.expect(isDeepStrictEqual(summarizeTurn(turn), summarizeTurn(baseline)), `is not decided as "${input}" is`)
      }
    })

  testProperty(
    'spacing, quotes and the encoding of accents do not change a decision',
    conversation,
    anyMessage,
    (steps, input) =>
      assertVariantsEquivalent(steps, input, [
        `  ${input.replaceAll(' ', '   ')}\t`,
        input.replaceAll(' ', '\u00A0'),
        input.replaceAll("'", '’'),
        input.normalize('NFD'),
      ]),
  )

  testProperty('case does not change a decision', conversation, actionMessage, (steps, input) =>
    assertVariantsEquivalent(steps, input, [input.toUpperCase(), input.toLowerCase()]),
  )

  const { picks, commands, negations, yes, talk, courtesy } = language
  const request = fc.oneof(
    filledTemplate(constantFromLists(picks, commands, negations), plainReference),
    constantFromLists(yes, talk.stop, talk.back),
  )
  testProperty(
    'courtesy does not change a decision',
    conversation,
    request,
    constantFromLists(courtesy),
    (steps, input, courtesyPhrase) =>
      checkEachTurn(startWithoutModel, steps, async (_, chat) => {
        const baseline = await chat.preview(input)
        // If an item is labelled "Please", the message is ambiguous and may execute nothing.
        const isLabel = JSON.stringify([baseline.request.snapshot, chat.shownOptions])
          .toLowerCase()
          .includes(`"${courtesyPhrase}"`)
        for (const variant of [`${courtesyPhrase}, ${input}`, `${input}, ${courtesyPhrase}`]) {
          const turn = await chat.preview(variant)
          const isEquivalent = isDeepStrictEqual(summarizeTurn(turn), summarizeTurn(baseline))
          turn.expect(isEquivalent || (isLabel && turn.affectedLabels.length === 0), `is not decided as "${input}" is`)
        }
      }),
  )
})

const english = languages.find(({ code }) => code === 'en')
const { startWithoutModel } = createChatFactories(english)
const conversation = createConversationArbitrary(english)

testProperty('the same request produces the same result as an object, a string and bytes', conversation, (steps) =>
  checkEachTurn(startWithoutModel, steps, async ({ request, result }, { router }) => {
    const body = JSON.stringify(request)
    assert.deepEqual(JSON.parse(await router.dispatchRoutingJson(body)), result)
    assert.deepEqual(JSON.parse(await router.dispatchRoutingJson(Buffer.from(body))), result)
  }),
)

testProperty('asking for an explanation changes nothing else', conversation, (steps) =>
  checkEachTurn(startWithoutModel, steps, async ({ request, result, expect }, { router }) => {
    const { explanation, ...rest } = await router.dispatchRouting({ ...request, explain: true })
    assert.deepEqual(rest, result)
    expect(explanation?.summary, 'is not explained')
    expect(
      explanation.words.every(({ text }) => request.input.includes(text)),
      'is explained with other words',
    )
  }),
)

it('state stays bounded over 10,000 turns', async () => {
  const steps = (await fc.sample(conversation, { seed: SEED, numRuns: 2500 })).flat()
  const turnCount = await checkEachTurn(startWithoutModel, steps, ({ result }, chat) => {
    assert.ok(JSON.stringify(result.state).length < JSON.stringify(chat.shownOptions).length + 4000)
    chat.steps.length = 0
  })
  assert.ok(turnCount >= 10_000)
})

/** Returns a `[parent, key]` pair for every value nested in `value`. */
const listJsonSlots = (value) =>
  Object.entries(value).flatMap(([key, child]) => [
    [value, key],
    ...(child && typeof child === 'object' ? listJsonSlots(child) : []),
  ])

const corruptValue = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(undefined, 0, 255, 1e15, -1e300, 'active', [], { chat: 99 }),
)
testProperty(
  'a corrupted state is INVALID_STATE, or executes only an item in the request',
  conversation,
  fc.nat(),
  corruptValue,
  createMessageArbitraries(english).knownMessage,
  (steps, slotIndex, value, input) =>
    checkEachTurn(startWithoutModel, steps, async ({ result }, chat) => {
      const state = structuredClone(result.state)
      const slots = listJsonSlots(state)
      const [parent, key] = slots[slotIndex % slots.length]
      parent[key] = value
      const turn = await chat.preview(input, { state }).catch((error) => assert.equal(error.code, 'INVALID_STATE'))
      for (const label of turn?.executedLabels ?? [])
        assert.ok(JSON.stringify(turn.request).includes(JSON.stringify(label)))
    }),
)
