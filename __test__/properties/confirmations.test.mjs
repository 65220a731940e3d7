// A yes follows the prompt's verb, and each question is answered at most once, by input that was sent after it.
import assert from 'node:assert/strict'
import * as fc from 'fast-check'
import { Chat, createRouter } from '../../dist/index.js'
import { describeEachLanguage } from './support/languages.mjs'
import { testProperty } from './support/property.mjs'

const router = createRouter({ model: false })

describeEachLanguage(({ code: locale, yes, confirm, opposites }) => {
  testProperty(
    "swapping a confirmation's verb swaps the option that a yes selects",
    fc.constantFrom(...opposites.pairs).chain((pair) => fc.shuffledSubarray(pair, { minLength: 2 })),
    fc.constantFrom(...opposites.prompts),
    fc.constantFrom(...yes.slice(0, 2)),
    async (labels, frame, input) => {
      for (const label of labels) {
        const chat = new Chat(router)
        const prompt = frame.replace('_', label.toLowerCase())
        chat.show(
          labels.map((id) => ({ id, label: id })),
          { prompt },
        )
        const { decision } = await chat.send(input, { locale })
        assert.equal(decision.option?.label, label, `"${input}" at "${prompt}" with ${labels}`)
      }
    },
  )

  testProperty(
    'no question is answered twice, or by input that was sent before it appeared',
    fc.array(fc.constantFrom('show', 'send', 'click', 'flush'), { minLength: 4, maxLength: 14, size: 'max' }),
    async (operations) => {
      const chat = new Chat(router)
      const [answeredIds, pendingTurns] = [[], []]
      let questionId = 0
      const recordAnswer = (visibleId) => (decision) => {
        if (decision?.option?.id !== 'yes') return
        assert.equal(decision.option.data, visibleId, operations.join())
        answeredIds.push(visibleId)
      }
      for (const operation of operations) {
        if (operation === 'show') {
          const option = { id: 'yes', label: confirm.yesLabel, role: 'yes', data: ++questionId }
          chat.show([option, { id: 'no', label: confirm.noLabel, role: 'no' }], { prompt: confirm.question })
        }
        const record = recordAnswer(questionId)
        if (operation === 'send')
          pendingTurns.push(chat.send(yes[0], { locale }).then(({ decision }) => record(decision)))
        if (operation === 'click') pendingTurns.push(chat.click('yes', { locale }).then(record))
        if (operation === 'flush') await Promise.all(pendingTurns)
      }
      await Promise.all(pendingTurns)
      assert.deepEqual(answeredIds, [...new Set(answeredIds)], operations.join())
      return answeredIds.length
    },
  )
})
