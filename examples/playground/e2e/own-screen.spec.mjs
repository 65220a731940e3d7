import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { test as base, expect, failNextAnswer } from './fixtures.mjs'

const CLI = fileURLToPath(new URL('../node_modules/chat-arbiter/dist/cli/main.js', import.meta.url))

const test = base.extend({
  own: async ({ page, context, playground }, use, testInfo) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await playground.choose('Your own screen')
    await use({
      async start({ kind = 'Single', language = 'English', ...fields }) {
        await playground.choose(kind)
        await page.getByRole('combobox').selectOption(language)
        for (const [name, text] of Object.entries(fields)) await page.getByRole('textbox', { name }).fill(text)
        await page.getByRole('button', { name: 'Start a chat' }).click()
      },
      showAgain: () => page.getByRole('button', { name: 'Show it again' }).click(),
      /** Copies the chat, and has the installed package's command run it. */
      async copyPassingFile() {
        await playground.answered()
        await page.getByRole('button', { name: 'Copy', exact: true }).click()
        await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible()
        const text = await page.evaluate(() => navigator.clipboard.readText())
        const file = testInfo.outputPath('chat.yaml')
        writeFileSync(file, text)
        const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, 'test', file], { encoding: 'utf8' })
        expect(status, `${text}${stdout}${stderr}`).toBe(0)
        return text.replace(/\s+/g, ' ')
      },
    })
  },
})

test('a pasted list is chatted against, and copied as a file that passes', async ({ playground, own }) => {
  await own.start({
    Question: 'Which email?',
    Options: '- Your invoice | Stripe\r\n\n• Lunch\tMaria\n  Re: "plan" #2\nnull',
  })
  await expect(playground.pills).toHaveText(['Your invoice', 'Lunch', 'Re: "plan" #2', 'null'])
  await playground.say('what is the second one?', 'not the first', 'the one from Maria')
  await expect(playground.answer).toHaveText('Picked “Lunch”.')
  await own.showAgain()
  await playground.say('delete the last one', 'option #3')
  await own.showAgain()
  await playground.pills.getByText('null').click()
  await playground.say('back to options', 'cancel')

  const file = await own.copyPassingFile()
  expect(file.match(/say:/g)).toHaveLength(7)
  for (const part of ['executes: "Lunch"', 'click: "null"', 'target: "null"']) expect(file).toContain(part)
})

test('a list that takes several', async ({ playground, own }) => {
  await own.start({ kind: 'Multiple', Options: '1. Olives\n2. Basil\n3. Onion' })
  await playground.say('1 and 9', 'all but basil')
  await expect(playground.answer).toHaveText('Picked “1. Olives”, “3. Onion”.')
  expect(await own.copyPassingFile()).toContain('executes: [ "1. Olives", "3. Onion" ]')
})

test('a yes-or-no question with labels of its own', async ({ playground, own }) => {
  await own.start({ kind: 'Yes or no', Question: 'Send this email?', 'Label for no': 'Later' })
  await playground.say('yes but cc Priya')
  await own.showAgain()
  await playground.say('nope')
  await expect(playground.answer).toHaveText('Picked “Later”.')
  expect(await own.copyPassingFile()).toContain('executes: "Later"')
})

for (const [language, yes, label] of [
  ['Español', 'claro que sí', 'Sí'],
  ['Deutsch', 'ja bitte', 'Ja'],
  ['Français', "d'accord", 'Oui'],
]) {
  test(`a chat in ${language}`, async ({ playground, own }) => {
    await own.start({ kind: 'Yes or no', language })
    await playground.say(yes)
    await expect(playground.answer).toHaveText(`Picked “${label}”.`)
    expect(await own.copyPassingFile()).toContain(`executes: "${label}"`)
  })
}

test('the file scripts what the model did', async ({ playground, own, model }) => {
  await own.start({ Options: 'Research\nSprint Board' })
  await playground.say('the nice one')
  model.respond = () => ({ picks: 'Sprint Board' })
  await playground.say('the agile one')
  const file = await own.copyPassingFile()
  for (const part of ['model: "abstains"', 'model: picks: "Sprint Board"']) expect(file).toContain(part)
})

test('the file waits as long as the user did', async ({ page, playground, own }) => {
  await page.clock.install()
  await page.clock.fastForward('45:00')
  await playground.say('second')
  await expect(playground.answer).not.toContainText('Picked')
  expect(await own.copyPassingFile()).toMatch(/wait: 27\d\d/)
})

test('the file ends before a click that it cannot script', async ({ playground, own }) => {
  await own.start({ Options: 'Sam | Patel\nSam | Okafor' })
  await playground.say('sam')
  await playground.pills.last().click()
  const file = await own.copyPassingFile()
  expect(file).toContain('cannot script')
  expect(file).not.toContain('click:')
})

test('a list that cannot be shown is refused, and the chat stays', async ({ playground, own }) => {
  const alert = playground.region('Your list').getByRole('alert')
  await own.start({ Options: ' \n' })
  await expect(alert).toHaveText('Type at least one option.')
  await own.start({ Options: 'Tea\n'.repeat(201) })
  await expect(alert).toContainText('at most 200')
  await expect(playground.answer).toHaveText('When shall we meet?')
})

test.describe('with every turn on the server', () => {
  test.use({ inPage: false })

  test('the file leaves out a request that failed', async ({ page, playground, own }) => {
    await failNextAnswer(page)
    await playground.say('first', 'last')
    expect((await own.copyPassingFile()).match(/say: "\w+"/g)).toEqual(['say: "last"'])
  })
})
