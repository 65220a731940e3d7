import { createInterface } from 'node:readline'
import { handleMessage } from './bot.ts'

// A production bot would persist this string per user.
let serializedState: string | undefined

console.log('Say hello, or “a haircut, Tuesday at 2”.')
for await (const text of createInterface({ input: process.stdin })) {
  const response = await handleMessage({ text }, serializedState)
  serializedState = response.serializedState
  console.log(response.text, ...(response.pills ?? []).map(({ label }) => `[${label}]`))
}
