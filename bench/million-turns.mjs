// Runs one conversation of a million turns in a separate process. Prints the RSS after every 250,000 turns.
import { dispatchRouting } from '../dist/index.js'
import { SMALL_SCREEN, createScreen } from './screens.mjs'

const { request, messages } = await createScreen(SMALL_SCREEN)
let { state } = request
for (let turn = 1; turn <= 1_000_000; turn += 1) {
  const input = `${messages[turn % messages.length]}${turn % 7 === 0 ? ` ${turn}` : ''}`
  state = (await dispatchRouting({ ...request, input, state })).state
  if (turn % 250_000 === 0) process.stdout.write(`${process.memoryUsage.rss()}\n`)
}
