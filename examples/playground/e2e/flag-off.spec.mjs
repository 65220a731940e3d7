import { expect, test } from './fixtures.mjs'

test.use({ serverEnv: { SELECTION_INTENT_ARBITRATION_V1: 'false' } })

test('with the flag off the old router decides, and the server is not asked again', async ({ page, playground }) => {
  const asked = []
  page.on('request', (request) => request.url().endsWith('/api/chat/routing') && asked.push(request))

  await playground.say('open links panel d', 'list workspaces', 'the second one')
  await expect(playground.workspace).toHaveText('Sprint Board')
  await expect(playground.region('Inspector')).toContainText('The flag is off')
  expect(asked).toEqual([])
})
