import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import { withoutSelection } from 'chat-arbiter/client'
import { createAppWithList, createPill } from './simulated-app.mjs'

const printMessage = (ctx, content) => ctx.addMessage({ role: 'assistant', content, timestamp: new Date() })

test('a docs question is answered while pills are shown, and the pills stay active', async () => {
  // The app's docs tiers are skipped while it has a pending question.
  const legacy = async (ctx) => {
    if (ctx.lastClarification || ctx.trimmedInput === 'list workspaces') return { handled: false }
    printMessage(ctx, 'A workspace holds notes.')
    return { handled: true, tierLabel: 'meta_explain' }
  }
  const app = await createAppWithList({ retrieval: withoutSelection(legacy) })
  const { handled, tierLabel } = await app.send('what is a workspace?')
  assert.deepEqual([handled, tierLabel, app.lastMessage.content], [true, 'meta_explain', 'A workspace holds notes.'])
  await app.send('second')
  assert.deepEqual(app.executed, ['open ws-Sprint Board'])
})

test("the app's router can still expand a preview, and its result's own fields reach the call site", async () => {
  const legacy = async (ctx) => {
    if (ctx.lastPreview) ctx.openPanelDrawer(ctx.lastPreview.drawerPanelId)
    return { handled: true, tierLabel: 'preview_shortcut_heuristic', navigationReplayAction: { type: 'go_home' } }
  }
  const app = await createAppWithList({ retrieval: withoutSelection(legacy) }, [])
  const result = await app.send('show all', { lastPreview: { drawerPanelId: 'uuid-recent' } })
  assert.deepEqual([app.executed, result.navigationReplayAction], [['drawer uuid-recent'], { type: 'go_home' }])
})

for (const [description, select] of Object.entries({
  'runs a pill': (ctx) => void ctx.handleSelectOption(createPill('Budget')),
  "runs a widget's item": () => ({ groundingAction: { type: 'execute_widget_item', itemId: 'a' } }),
  'asks which list': () => ({ tierLabel: 'grounding_multi_list_ambiguity' }),
  'opens a panel by a loose match': (ctx) => (ctx.openPanelDrawer('uuid-d'), { tierLabel: 'known_noun' }),
})) {
  test(`when the app's router ${description}, its effects are discarded`, async () => {
    const legacy = async (ctx) => (printMessage(ctx, 'Picked.'), { handled: true, ...select(ctx) })
    const app = await createAppWithList({ retrieval: withoutSelection(legacy) })
    const { handled } = await app.send('wait a second')
    assert.deepEqual([handled, app.executed, app.lastMessage.role], [false, [], 'user'])
  })
}

test("a command with a target does not go through the app's router", async () => {
  const legacy = mock.fn(async () => ({ handled: false }))
  const app = await createAppWithList({ retrieval: withoutSelection(legacy) })
  legacy.mock.resetCalls()
  const { navigateMessage } = await app.send('share Sprint Board')
  assert.deepEqual([navigateMessage, legacy.mock.callCount()], ['share Sprint Board', 0])
})

test("the docs tier gets a question that the app's router treated as a selection", async () => {
  const legacy = async () => ({ handled: true, tierLabel: 'grounding_llm_need_more_info' })
  const docsTier = async (ctx) => ({ handled: ctx.trimmedInput.endsWith('?') && !ctx.lastClarification })
  const app = await createAppWithList({ retrieval: withoutSelection(legacy, docsTier) })
  assert.equal((await app.send('how do I rename a workspace?')).handled, true)
  assert.equal((await app.send('create a workspace')).handled, false)
})

for (const tierLabel of ['doc_retrieval', 'grounding_missing_slot']) {
  test(`an unmatched word at a list does not reach the docs tier, after ${tierLabel}`, async () => {
    const guessingTier = async (ctx) => ({ handled: ctx.trimmedInput === 'asdf', tierLabel })
    const app = await createAppWithList({ retrieval: withoutSelection(guessingTier, guessingTier) })
    assert.equal((await app.send('asdf')).handled, false)
  })
}
