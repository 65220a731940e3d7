import { expect, test } from './fixtures.mjs'

// As a newcomer starts it.
test.use({ serverEnv: { GEMINI_API_KEY: '' } })

const ANSWERS = {
  'Two lists': [/^Opening Recent/, /^Which workspace/, /^Do you mean the 2nd item/, /^Opening Taxes/],
  Deleting: [/^Which workspace/, /instead\?$/, /^Delete Sprint Board\?$/, /Say “yes” to confirm/, /^Okay/],
  Commands: [/^Opening Recent/, /^Starred Garden and Taxes/, /^Archive.*Garden.*Hiring/, /^Archived Garden and Hiring/],
  Panels: [/^Which panel/, /^Opening Links Panel E/, /^You opened 'Links Panel E'/],
  Notes: [/^Notes live inside workspaces/, /which workspace/, /^The open notes are.*Findings/],
  Model: [/^Which workspace/, /^Which one/],
  'By value': [/^Which one/, /^Picked “Tue 2:00 PM”/],
  'Pick and more': [/^Did you mean “Hill Lodge”/, /^Left for your app: “for two nights”/],
  Several: [/“anchovies”/, /^Picked “Olives”, “Basil”, “Salt and Pepper”, “Chilli”/],
  Languages: [/^Left for your app/, /^Picked “Impuestos”/],
}

test('the Enter key alone walks through every tour, with no API key', async ({ page, playground, model }) => {
  const next = playground.tour.getByRole('button')
  await expect(playground.box).toBeFocused()
  await page.keyboard.press('Shift+Tab')

  for (const [name, answers] of Object.entries(ANSWERS)) {
    await expect(page.getByRole('radio', { name, exact: true })).toBeChecked()
    for (const [done, answer] of answers.entries()) {
      await expect(playground.tour).toContainText(`${name} · step ${done + 1} of`)
      await expect(next).toBeFocused()
      await page.keyboard.press('Enter')
      await playground.answered()
      await expect(playground.answer).toHaveText(answer)
    }
    await expect(next).toContainText('Next:')
    await page.keyboard.press('Enter')
  }
  expect(model.calls).toEqual([])
})

test('a tour moves on for other words, and for clicks', async ({ playground }) => {
  await playground.region('Links Panel D').getByRole('heading').click()
  await playground.say('Show my workspaces, please', 'number 3')
  await expect(playground.tour).toContainText('step 4 of 4')
  await playground.pills.getByText('Onboarding').click()
  await expect(playground.tour).toContainText('Two lists · done')
})

test('a tour that the user has left offers to start again, not its next step', async ({ playground }) => {
  await playground.say('open recent', 'garden')
  await playground.tour.getByRole('button', { name: 'Start again' }).click()
  await expect(playground.tour).toContainText('step 1 of')
  await expect(playground.dashboard).toBeVisible()
})

test('neither the current tour’s tab nor a look at the other screen wipes the chat', async ({ playground }) => {
  await playground.say('open recent')
  for (const tab of ['Two lists', 'Your own screen', 'Sample app']) await playground.choose(tab)
  await expect(playground.answer).toHaveText('Opening Recent.')
  await expect(playground.tour).toContainText('step 2 of')
})
