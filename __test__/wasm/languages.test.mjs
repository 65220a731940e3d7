// How each engine loads a language. The conversation files cover what each language parses.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, it } from 'node:test'
import { createRouter } from 'chat-arbiter'
import { loadRouter } from 'chat-arbiter/wasm'
import { fetchLanguage } from '../../dist/wasm/fetch-language.js'
import { getExecutedLabel, createOptionsShownEvent } from '../support/requests.mjs'

const ROOT_URL = new URL('../../', import.meta.url)
const FILE_NAMES = { words: 'words.txt', sentences: 'sentences.txt', numbers: 'numbers.txt', wording: 'wording.json' }
const readLanguageFiles = (code) =>
  Object.fromEntries(
    Object.entries(FILE_NAMES).map(([key, file]) => [
      key,
      readFileSync(new URL(`languages/${code}/${file}`, ROOT_URL), 'utf8'),
    ]),
  )

/** A copy of English under another code, with one distinguishing reply. */
const englishFiles = readLanguageFiles('en')
const customLanguage = {
  ...englishFiles,
  wording: JSON.stringify({ ...JSON.parse(englishFiles.wording), panelNotFound: 'Nay: {name}' }),
}
const routeMessage = async (router, input, locale) =>
  getExecutedLabel(
    (await router.dispatchRouting({ input, locale, events: [createOptionsShownEvent('Garden', 'Taxes')] })).decision,
  )

for (const [engine, createEngineRouter] of Object.entries({
  addon: async (config) => createRouter(config),
  wasm: loadRouter,
})) {
  describe(engine, () => {
    it("concurrent first turns all use the app's custom language", async () => {
      const router = await createEngineRouter({ languages: { xx: customLanguage } })
      const pendingLabels = ['first', 'second'].map((input) => routeMessage(router, input, 'xx-YY'))
      assert.deepEqual(await Promise.all(pendingLabels), ['Garden', 'Taxes'])
    })

    it("the router's default locale is loaded before any synchronous call", async () => {
      const router = await createEngineRouter({ locale: 'xx', languages: { xx: customLanguage } })
      assert.match(router.resolvePanel({ name: 'pantry' }).message, /^Nay/)
    })

    it('a broken language other than the default is rejected when the router is created', async () => {
      for (const code of ['es', 'xx']) {
        await assert.rejects(
          createEngineRouter({ languages: { [code]: { ...customLanguage, words: '<yes> = (si' } } }),
          {
            code: 'INVALID_CONFIG',
            message: new RegExp(`languages.${code}.words:1`),
          },
        )
      }
    })

    it('a repetition nested 20 deep does not abort the process', async () => {
      const words = `<yes> = ${'('.repeat(20)}zz${')+'.repeat(20)}`
      const router = await createEngineRouter({ languages: { en: { words } } })
      assert.equal(await routeMessage(router, 'zz '.repeat(100)), undefined)
      assert.equal(await routeMessage(router, 'second'), 'Taxes')
    })

    it('an unknown locale is rejected, in a request and in the config', async () => {
      await assert.rejects(routeMessage(await createEngineRouter({}), '2', 'zz'), {
        code: 'INVALID_REQUEST',
        message: /zz/,
      })
      await assert.rejects(createEngineRouter({ locale: 'zz' }), { code: 'INVALID_CONFIG', message: /zz/ })
    })
  })
}

it("the instance created after a trap has the previous instance's languages", async (t) => {
  const instanceSpy = t.mock.method(WebAssembly, 'Instance')
  const router = await loadRouter({ locale: 'xx', languages: { xx: customLanguage } })
  new Uint8Array(instanceSpy.mock.calls[0].result.exports.memory.buffer).fill(0xff)
  await assert.rejects(routeMessage(router, '2'), { code: 'INTERNAL' })
  assert.match(router.resolvePanel({ name: 'pantry' }).message, /^Nay/)
})

for (const code of readdirSync(new URL('languages', ROOT_URL)).filter((name) => name !== 'en')) {
  it(`languages/${code} is a separate chunk for bundlers, and Node loads only it, on first use`, async () => {
    assert.deepEqual(JSON.parse(await fetchLanguage(code)), readLanguageFiles(code))
    const script = `
      const getLoadedCodes = () => Object.keys(require.cache).flatMap((path) => /languages.(\\w+)\\.js$/.exec(path)?.[1] ?? [])
      const runTurn = (locale) => require('chat-arbiter').dispatchRouting({ input: '2', locale }).then(getLoadedCodes)
      runTurn('en').then(async (before) => console.log(JSON.stringify([before, await runTurn('${code}')])))`
    assert.deepEqual(JSON.parse(execFileSync(process.execPath, ['-e', script], { cwd: ROOT_URL })), [[], [code]])
  })
}
