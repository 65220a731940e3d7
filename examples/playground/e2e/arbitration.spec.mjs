import { expect, test } from './fixtures.mjs'

// The chat then lists Research, Sprint Board and Budget Plan; the panel, Design Review, Roadmap and Onboarding.
const BOTH_LISTS = ['open links panel d', 'list workspaces']

test('a cue reaches the chat list after a widget was opened', async ({ playground }) => {
  await playground.say('list workspaces', 'open recent')
  await expect(playground.openPanel).toContainText('Recent')
  await playground.say('the second one from earlier options')
  await expect(playground.workspace).toHaveText('Sprint Board')
})

test('a widget list outlives an unrelated question', async ({ playground }) => {
  await playground.say('open links panel d', 'what does onboarding mean?')
  await expect(playground.answer).toContainText('left to the app')
  await playground.say('the second one')
  await expect(playground.workspace).toHaveText('Roadmap')
})

test.describe('a position that both lists have', () => {
  test.beforeEach(({ playground }) => playground.say(...BOTH_LISTS, 'the second one'))

  test('asks at once, without the model', async ({ playground, model }) => {
    await expect(playground.answer).toHaveText(
      'Do you mean the 2nd item in Links Panel D, or the 2nd choice from earlier options?',
    )
    await expect(playground.pills).toHaveText(['Roadmap', 'Sprint Board'])
    await expect(playground.dashboard).toBeVisible()
    expect(model.calls).toEqual([])
  })

  for (const label of ['Roadmap', 'Sprint Board']) {
    test(`is settled by a click on ${label}`, async ({ playground }) => {
      await playground.pills.getByText(label).click()
      await expect(playground.workspace).toHaveText(label)
    })
  }

  test('is settled by naming the source', async ({ playground }) => {
    await playground.say('links panel d')
    await expect(playground.workspace).toHaveText('Roadmap')
  })
})

test('an explicit command escapes both lists', async ({ playground, model }) => {
  await playground.say('open recent', 'list workspaces', 'open links panel d')
  await expect(playground.answer).toHaveText('Opening Links Panel D.')
  await expect(playground.openPanel).toContainText('Links Panel D')
  expect(model.calls).toEqual([])
})

test.describe('long-tail phrasing', () => {
  test('is picked by the model, from the two lists only', async ({ playground, model }) => {
    model.respond = () => ({ picks: 'Design Review' })
    await playground.say(...BOTH_LISTS, 'pls open the initial choice now')
    await expect(playground.workspace).toHaveText('Design Review')
    await expect(playground.inspected).toContainText('picked by the model')
    const sources = model.calls.flatMap(({ candidates }) => candidates.map(({ source }) => source))
    expect(new Set(sources)).toEqual(new Set(['chat', 'Links Panel D']))
  })

  test('runs nothing when the model invents an id', async ({ playground, model }) => {
    model.respond = () => ({ choiceId: 'taxes' })
    // In other words than above, since the server remembers a pick.
    await playground.say(...BOTH_LISTS, 'pls open the topmost choice now')
    await expect(playground.answer).toContainText('Links Panel D')
    await expect(playground.dashboard).toBeVisible()
    expect(model.calls).not.toEqual([])
  })
})

test('a question never selects', async ({ playground, model }) => {
  await playground.say(...BOTH_LISTS)
  for (const question of ['Is first the right choice?', 'what is the second one?', 'what does roadmap mean?']) {
    await playground.say(question)
    await expect(playground.answer).toContainText('left to the app')
    await expect(playground.dashboard).toBeVisible()
  }
  expect(model.calls).toEqual([])
})
