import { expect, test } from './fixtures.mjs'

test('the keyboard starts in the message box, next to the tour and the newest pills', async ({ page, playground }) => {
  await expect(playground.box).toBeFocused()
  await page.keyboard.type('list workspaces\n')
  await expect(playground.pills).toHaveCount(3)
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Enter']) await page.keyboard.press(key)
  await expect(playground.workspace).toHaveText('Budget Plan')
  await expect(playground.box).toBeFocused()
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true })
  const WHOLLY = { ratio: 0.99 }

  test('the message box, the step and the panel that it opens are all in view', async ({ page, playground }) => {
    await playground.choose('Panels')
    const next = playground.tour.getByRole('button')
    for (const answer of [/^Which panel/, /^Opening Links Panel E/]) {
      await next.tap()
      await expect(playground.answer).toHaveText(answer)
    }
    for (const part of [playground.box, next, playground.answer, playground.region('Links Panel E')]) {
      await expect(part).toBeInViewport(WHOLLY)
    }
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 375])
  })

  test('tabs are big enough for a finger', async ({ page, playground }) => {
    await expect(playground.box).toBeInViewport(WHOLLY)
    const heights = await page.locator('nav label').evaluateAll((tabs) => tabs.map((tab) => tab.offsetHeight))
    expect(Math.min(...heights)).toBe(44)
  })

  test('the form for a list folds away again once it is sent', async ({ page, playground }) => {
    await playground.choose('Your own screen')
    await page.getByRole('button', { name: 'Edit or copy' }).tap()
    await page.getByRole('textbox', { name: 'Options' }).fill('Tea\nCoffee')
    await page.getByRole('button', { name: 'Start a chat' }).tap()
    await expect(playground.pills).toHaveText(['Tea', 'Coffee'])
    await expect(playground.box).toBeInViewport(WHOLLY)
  })
})
