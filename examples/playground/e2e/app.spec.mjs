import { expect, test } from './fixtures.mjs'

const pickBy = {
  typing: (playground, label) => playground.say(label),
  clicking: (playground, label) => playground.pills.getByText(label).click(),
}

for (const [way, pick] of Object.entries(pickBy)) {
  test(`a notes question on the dashboard is answered once, after ${way} a workspace`, async ({ playground }) => {
    await playground.say('Which notes are open?')
    await expect(playground.answer).toContainText('Notes live inside workspaces.')
    await playground.say('yes')
    await expect(playground.answer).toHaveText('Sure — which workspace?')
    await expect(playground.pills).toHaveText(['Research', 'Sprint Board', 'Budget Plan'])

    await pick(playground, 'Sprint Board')
    await expect(playground.workspace).toHaveText('Sprint Board')
    await expect(playground.answer).toHaveText(/The open notes are.*Agenda.*Minutes/)

    await playground.region('Workspace').getByRole('button', { name: 'Minutes' }).click()
    await playground.say('What note is open?')
    await expect(playground.answer).toContainText('Minutes')
    await expect(playground.answers.filter({ hasText: 'The open notes are' })).toHaveCount(1)
  })

  test(`two matching panels give pills, and ${way} one opens it`, async ({ playground }) => {
    await playground.say('open links')
    await expect(playground.pills).toHaveText(['Links Panel D', 'Links Panel E'])
    await expect(playground.openPanel).toHaveCount(0)
    await pick(playground, 'Links Panel E')
    await expect(playground.openPanel).toContainText('Links Panel E')

    // The pills have been used, so a position now means the panel's list.
    await playground.say('second')
    await expect(playground.workspace).toHaveText('Books')
  })
}

test('deleting by position names the item, and waits for a yes', async ({ playground }) => {
  const row = playground.region('Navigator').getByText('Sprint Board')
  await playground.say('list workspaces', 'delete the second one')
  await expect(playground.answer).toHaveText('Delete Sprint Board?')
  await expect(row).toBeVisible()
  await playground.say('yes')
  await expect(playground.answer).toHaveText('Deleted Sprint Board.')
  await expect(row).toHaveCount(0)
})

for (const verb of ['delete', 'archive']) {
  test(`after “${verb} research”, nothing offers Research`, async ({ page, playground }) => {
    await playground.say('list workspaces', `${verb} research`, 'yes', 'back to options')
    await expect(playground.pills).toHaveText(['Sprint Board', 'Budget Plan'])
    await expect(page.getByRole('button', { name: /^Research/ })).toBeDisabled()

    await playground.say('cancel', 'Which notes are open?', 'yes')
    await expect(playground.answer).toContainText('which workspace')
    await expect(playground.pills).toHaveText(['Sprint Board', 'Budget Plan'])
  })
}

test('a position does not run against a list that has lost an item', async ({ playground }) => {
  await playground.say('list workspaces', 'delete research')
  await playground.pills.getByText('Confirm Delete').click()
  await expect(playground.answer).toHaveText('Deleted Research.')
  await playground.say('second')
  await expect(playground.dashboard).toBeVisible()
})

test('a name that the first screen shows opens', async ({ playground }) => {
  await playground.say('Research')
  await expect(playground.workspace).toHaveText('Research')
})

test('the app’s commands work as people type them', async ({ playground }) => {
  await playground.say('List workspaces.')
  await expect(playground.pills).toHaveCount(3)
  await playground.say('first', 'go home please')
  await expect(playground.answer).toHaveText('Opening the dashboard.')
  await playground.say('remove garden')
  await expect(playground.answer).toHaveText('Delete Garden?')
  await playground.say('no', 'help')
  await expect(playground.answer).toContainText('You can say')
})

test('a declared command reaches its targets, and a destructive one waits for a click on Yes', async ({
  playground,
}) => {
  const rows = playground.region('Recent').getByRole('listitem')
  await playground.say('open recent', 'star the last two')
  await expect(rows).toHaveText([/Garden +2/, /Taxes ★/, /Hiring ★/])
  await playground.say('archive 1 and 3')
  await expect(rows).toHaveCount(3)
  await playground.pills.getByText('Yes').click()
  await expect(rows).toHaveText([/Taxes/])
})

const twice = {
  'a double click': (pill) => pill.dblclick(),
  // These do not say that they belong together, so it is the dispatcher that has to see it.
  'two quick taps': (pill) => pill.evaluate((button) => [button.click(), button.click()]),
}

for (const [way, click] of Object.entries(twice)) {
  test(`${way} on a pill runs it once`, async ({ playground }) => {
    await playground.say('list workspaces')
    await click(playground.pills.first())
    await playground.answered()
    await expect(playground.answers.filter({ hasText: 'Opening' })).toHaveText(['Opening Research.'])
  })
}

test('Confirm Delete looks lapsed once it is', async ({ page, playground }) => {
  await page.clock.install()
  await playground.say('delete garden')
  const confirm = page.getByRole('button', { name: 'Confirm Delete' })
  await page.clock.fastForward('04:00')
  await expect(confirm).toBeEnabled()
  await page.clock.fastForward('41:00')
  await expect(confirm).toBeDisabled()
  await expect(playground.answers.last()).toContainText('lapsed')
  await playground.say('yes')
  await expect(playground.region('Recent')).toContainText('Garden')
})

test('a panel’s pill shows no internal type', async ({ playground }) => {
  await playground.say('open links')
  await expect(playground.answers.last().getByRole('button')).toHaveText(['Links Panel D', 'Links Panel E'])
})

test('only a repeated question is apologised for', async ({ playground }) => {
  await playground.say('list workspaces', 'sprnt board', 'budgt plan')
  await expect(playground.answer).toHaveText('Did you mean “Budget Plan”?')
  await playground.say('the ninth', 'the ninth')
  await expect(playground.answer).toContainText('Sorry, I still need to know')
})

test('markup in a message stays text', async ({ page, playground }) => {
  const markup = '<b>bold</b>'
  await playground.say(markup)
  await expect(page.getByRole('log')).toContainText(markup)
  await expect(playground.inspected).toContainText(markup)
})

test('a widget’s item from another entry is renamed by its id', async ({ playground }) => {
  await playground.say('rename the first one in recent to Yard')
  await expect(playground.answer).toHaveText('Renamed Garden to Yard.')
  await expect(playground.region('Recent').getByRole('listitem')).toHaveText([/Yard/, /Taxes/, /Hiring/])
})
