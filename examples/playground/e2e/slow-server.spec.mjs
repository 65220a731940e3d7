import { expect, failNextAnswer, holdNextAnswer, test } from './fixtures.mjs'

test.use({ inPage: false })

async function sendWithoutWaiting({ box }, message) {
  await box.fill(message)
  await box.press('Enter')
}

test('two quick messages are both answered, in order', async ({ page, playground }) => {
  const release = await holdNextAnswer(page)
  await sendWithoutWaiting(playground, 'open recent')
  await sendWithoutWaiting(playground, 'the second one')
  release()
  await expect(playground.answers).toHaveText(['Opening Recent.', 'Opening Taxes.'])
})

test('a click on the dashboard stands against a late answer', async ({ page, playground }) => {
  const release = await holdNextAnswer(page)
  await sendWithoutWaiting(playground, 'open garden')
  await playground.dashboard.getByText('Roadmap').click()
  release()
  await expect(playground.answer).toContainText('acted on “open garden”')
  await expect(playground.workspace).toHaveText('Roadmap')
  await expect(playground.inspected).toContainText('the click stands')
})

test('a late answer stays out of the next tour', async ({ page, playground }) => {
  const release = await holdNextAnswer(page)
  await sendWithoutWaiting(playground, 'open recent')
  await playground.choose('Notes')
  release()
  await expect(playground.tour).toContainText('Notes · step 1')
  await expect(playground.answers).toHaveCount(0)
  await expect(playground.openPanel).toHaveCount(0)
})

test('a failed request runs nothing, gets a card, and leaves the list up', async ({ page, playground }) => {
  await playground.say('list workspaces')
  await failNextAnswer(page)
  await playground.say('second')
  await expect(playground.answer).toContainText('nothing was done')
  await expect(playground.inspected).toContainText(/“second”failed.*Failed to fetch/)
  await playground.say('second')
  await expect(playground.workspace).toHaveText('Sprint Board')
  await expect(playground.inspected).toContainText(/ms on the server/)
})

test('a step whose request failed is not done', async ({ page, playground }) => {
  await failNextAnswer(page)
  await playground.tour.getByRole('button').click()
  await expect(playground.answer).toContainText('nothing was done')
  await expect(playground.tour).toContainText('step 1 of')
  await playground.tour.getByRole('button').click()
  await expect(playground.tour).toContainText('step 2 of')
})
