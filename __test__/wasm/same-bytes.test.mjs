// Differential tests: both engines run the same core, but differ in pointer width, allocator and SIMD code.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { it } from 'node:test'
import { fileURLToPath } from 'node:url'
import { createRouter } from 'chat-arbiter'
import { loadRouter } from 'chat-arbiter/wasm'
import * as fc from 'fast-check'
import { readConversations } from '../../dist/testing/read-conversations.js'
import { playConversation } from '../../dist/testing/run-conversation.js'
import { createChatFactories, createCommandSettings } from '../properties/support/chat.mjs'
import { createConversationArbitrary, checkEachTurn } from '../properties/support/conversations.mjs'
import { languages } from '../properties/support/languages.mjs'
import { createDashboardContext, createOptionsShownEvent } from '../support/requests.mjs'

async function captureOutcome(call) {
  try {
    return await call()
  } catch ({ name, code, message }) {
    return { name, code, message }
  }
}

/** Creates a router that calls both engines, and asserts that their outcomes are equal. */
async function createDifferentialRouter(settings) {
  const [addon, wasm] = [createRouter({ ...settings, model: false }), await loadRouter(settings)]
  async function assertEnginesAgree(call) {
    const expected = await captureOutcome(() => call(addon))
    assert.deepEqual(await captureOutcome(() => call(wasm)), expected)
    return expected
  }
  async function dispatchRouting(request) {
    const body = JSON.stringify({ nowMs: 0, explain: true, ...request })
    return JSON.parse(await assertEnginesAgree((router) => router.dispatchRoutingJson(body)))
  }
  return { assertEnginesAgree, dispatchRouting }
}

const defaultRouter = await createDifferentialRouter()

const conversationDirectory = fileURLToPath(new URL('../conversations/', import.meta.url))
for (const file of readdirSync(conversationDirectory)) {
  it(`the messages of ${file}`, async () => {
    for (const conversation of readConversations(conversationDirectory + file)) {
      // Later steps click pills that exist only after a model's pick.
      if (conversation.steps.some(({ model }) => typeof model === 'object')) continue
      await playConversation(
        conversation,
        (conversation.settings ? await createDifferentialRouter(conversation.settings) : defaultRouter).dispatchRouting,
      )
    }
  })
}

for (const language of languages) {
  it(`generated conversations in ${language.code}`, async () => {
    const [{ startWithoutModel }, differentialRouter] = [
      createChatFactories(language),
      await createDifferentialRouter({ commands: createCommandSettings(language) }),
    ]
    let turnCount = 0
    for (const steps of await fc.sample(createConversationArbitrary(language), { numRuns: 200, seed: 1 })) {
      turnCount += await checkEachTurn(
        startWithoutModel,
        steps,
        async ({ request }) => void (await differentialRouter.dispatchRouting(request)),
      )
    }
    assert.ok(turnCount >= 200)
  })
}

it('non-ASCII text, NUL, a BOM and a lone surrogate cross the boundary intact', async () => {
  for (const label of ['naïve café', '日本語', '👩‍👩‍👧', 'a\u0000b', '\ufeffplan']) {
    const { decision } = await defaultRouter.dispatchRouting({
      input: '2',
      events: [createOptionsShownEvent('Other', label)],
    })
    assert.equal(decision.option.label, label)
  }
  await defaultRouter.assertEnginesAgree((router) => router.dispatchRoutingJson('{"input":"half \ud83d","nowMs":0}'))
})

it('invalid requests produce the same errors', async () => {
  const invalidRequests = [
    ['', 'INVALID_REQUEST'],
    ['{"input":7}', 'INVALID_REQUEST'],
    ['{} {}', 'INVALID_REQUEST'],
    [Uint8Array.of(0x7b, 0xff, 0x7d), 'INVALID_REQUEST'],
    ['{"state":{"v":999}}', 'INVALID_STATE'],
    ['['.repeat(1000), 'LIMIT_EXCEEDED'],
    [new Uint8Array(30 * 2 ** 20), 'LIMIT_EXCEEDED'],
  ]
  for (const [body, code] of invalidRequests) {
    assert.equal((await defaultRouter.assertEnginesAgree((router) => router.dispatchRoutingJson(body))).code, code)
  }
})

it('resolvePanel and describeScreen', async () => {
  const visibleWidgets = ['D', 'E'].map((id) => ({ id, title: `Links Panel ${id}`, type: 'links_note' }))
  const resolution = await defaultRouter.assertEnginesAgree((router) =>
    router.resolvePanel({ name: 'links panel', visibleWidgets }),
  )
  assert.equal(resolution.options.length, 2)
  const description = await defaultRouter.assertEnginesAgree((router) =>
    router.describeScreen(createDashboardContext({ entryId: '1', entryName: 'Home', visibleWidgets })),
  )
  assert.match(description.prompt, /with 2 widgets/)
})

it("the runtime's Unicode tables normalize as the addon's do", async () => {
  // Ligatures, widths, marks in either order, Hangul, Thai, kana, styled letters and a fraction.
  const words = ['ﬁnal', 'Ｐｌａｎ', 'café', 'cafe\u0301', 'ạ\u0307', '한글', 'น้ำ', 'ｶﾞｲﾄﾞ', '𝐁𝐨𝐥𝐝', 'İş', '½']
  for (const word of [...words, 'ПЛАН', 'ΟΔΟΣ']) {
    const { decision } = await defaultRouter.dispatchRouting({
      input: word.normalize('NFKC').toLowerCase(),
      events: [createOptionsShownEvent('Other', word)],
    })
    assert.equal(decision.option?.label, word)
  }
})
