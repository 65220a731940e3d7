import { createInterface } from 'node:readline'
import { Assistant } from './assistant.ts'
import { Mailbox } from './mailbox.ts'
import { createMockModel } from './mock-model.ts'

const mailbox = new Mailbox()
const assistant = new Assistant(mailbox, createMockModel())
const formatInbox = (): string =>
  mailbox.inbox.map(({ from, subject }, index) => `  ${index + 1}. ${subject} (${from})`).join('\n')

console.log(`${formatInbox()}\nTry “open the one from Maria”, “archive the first two”, “reply to 3” or “tidy up”.`)
for await (const line of createInterface({ input: process.stdin })) {
  const previousInbox = formatInbox()
  const { text, pills = [] } = await assistant.sendMessage(line)
  console.log(text, ...pills.map(({ label }) => `[${label}]`))
  if (formatInbox() !== previousInbox) console.log(formatInbox())
}
