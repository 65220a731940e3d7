import { ArbiterError, dispatchRouting } from 'chat-arbiter'
import { OPTIONS } from './context'

const request = { input: 'second', events: [{ type: 'options_shown' as const, options: OPTIONS }] }

test("results are this realm's plain objects", async () => {
  expect((await dispatchRouting(request)).decision).toStrictEqual({ type: 'select_option', option: OPTIONS[1] })
})

test("a rejection is this realm's Error", async () => {
  const rejection = dispatchRouting({ state: { v: 99 } })
  await expect(rejection).rejects.toBeInstanceOf(Error)
  await expect(rejection).rejects.toBeInstanceOf(ArbiterError)
})

test('the addon loads again after the modules are reset', async () => {
  jest.resetModules()
  const reloaded: typeof import('chat-arbiter') = require('chat-arbiter')
  expect(reloaded.dispatchRouting).not.toBe(dispatchRouting)
  expect((await reloaded.dispatchRouting(request)).handled).toBe(true)
})
