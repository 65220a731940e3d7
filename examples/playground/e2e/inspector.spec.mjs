import { expect, test } from './fixtures.mjs'

test.use({ serverEnv: { GEMINI_API_KEY: '' } })

const listed = (card, name) => card.getByRole('list', { name }).getByRole('listitem')

test('a card says why, what each word was taken for, and which lists competed', async ({ playground }) => {
  await playground.say('open links panel d', 'list workspaces', 'please take the second one')
  const card = playground.inspected
  await expect(card).toContainText('matches more than one item')
  await expect(listed(card, 'Words')).toContainText(['please take', /second.* position/])
  await expect(listed(card, 'Lists')).toHaveText([/^Chat/, /^Links Panel D in focus/, '3 lists had no say'])
})

test('a card names the word that kept a message from running', async ({ playground }) => {
  await playground.say('list workspaces', 'research if it is short')
  await expect(playground.inspected).toContainText('“if” makes the message conditional')
  await expect(listed(playground.inspected, 'Words')).toContainText(['if veto', 'it is short left over'])
})

test('a click gets a card, with the label of its own pill', async ({ page, playground }) => {
  await playground.say('list workspaces', 'delete budget plan')
  await page
    .getByRole('log')
    .getByRole('button', { name: /^Budget Plan/ })
    .click()
  await expect(playground.inspected).toContainText('Clicked Budget Plan')
})

test('a turn runs in the page, unless it needs the database', async ({ playground }) => {
  // The core loads in the background.
  await expect(async () => {
    await playground.say('Which notes are open?')
    await expect(playground.inspected).toContainText(/\d ms in the page, no model/, { timeout: 200 })
  }).toPass()
  await playground.say('yes')
  await expect(playground.inspected).toContainText(/\d ms on the server/)
})
