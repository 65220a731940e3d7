import { dispatchRouting, isArbitrationEnabled } from 'chat-arbiter'
import { createDispatcher } from 'chat-arbiter/client'
import { LEGACY_RESULT, createMockContext, OPTIONS } from './context'

const legacy = jest.fn(async () => LEGACY_RESULT)
const dispatcher = createDispatcher({
  legacy,
  send: dispatchRouting,
  enabled: isArbitrationEnabled,
  opensItemsById: true,
})

const storedList = { options: OPTIONS, timestamp: Date.now() }
const items = ['Alpha', 'Beta'].map((label) => ({ itemId: label.toLowerCase(), label }))
const segments = [{ segmentId: 'list', segmentType: 'list', items }]
const getVisibleSnapshots = () => [{ widgetId: 'w_recent', title: 'Recent', registeredAt: Date.now(), segments }]

describe('with the flag on', () => {
  beforeAll(() => {
    process.env.SELECTION_INTENT_ARBITRATION_V1 = 'true'
  })

  test.each([
    ['pendingOptions', 'second', { pendingOptions: OPTIONS }],
    [
      'clarificationSnapshot',
      'the second one from earlier options',
      { clarificationSnapshot: { ...storedList, turnsSinceSet: 0 } },
    ],
    ['lastOptionsShown', 'panel e', { lastOptionsShown: { ...storedList, turnsSinceShown: 0 } }],
  ])('a list that is only in %s resolves "%s"', async (_, message, state) => {
    const ctx = createMockContext(message, state)
    expect((await dispatcher.dispatchRouting(ctx)).handled).toBe(true)
    const data = { panelId: 'panel-1', panelTitle: 'Links Panel E' }
    expect(ctx.handleSelectOption).toHaveBeenCalledWith({ ...OPTIONS[1], data })
  })

  test('a list does not leak between unrelated contexts', async () => {
    await dispatcher.dispatchRouting(createMockContext('hmm', { pendingOptions: OPTIONS }))
    const ctx = createMockContext('second')
    await dispatcher.dispatchRouting(ctx)
    expect(ctx.handleSelectOption).not.toHaveBeenCalled()
  })

  test('a copy of a ctx continues its conversation', async () => {
    const ctx = createMockContext('second', { pendingOptions: OPTIONS, getVisibleSnapshots })
    await dispatcher.dispatchRouting(ctx)
    expect(ctx.addMessage).toHaveBeenCalledWith(expect.objectContaining({ content: expect.stringMatching(/^Do you/) }))
    const { groundingAction } = await dispatcher.dispatchRouting({ ...ctx, trimmedInput: 'the former' })
    expect(groundingAction).toMatchObject({ type: 'execute_widget_item', itemId: 'beta' })
    expect(ctx.handleSelectOption).not.toHaveBeenCalled()
  })

  test('a command opens its panel, and leaves no timer behind', async () => {
    jest.useFakeTimers()
    const uiContext = { mode: 'dashboard', dashboard: { visibleWidgets: [{ id: 'uuid', title: 'Navigator' }] } }
    const ctx = createMockContext('open navigator', { pendingOptions: OPTIONS, uiContext })
    await dispatcher.dispatchRouting(ctx)
    expect(ctx.openPanelDrawer).toHaveBeenCalledWith('uuid', 'Navigator')
    expect(jest.getTimerCount()).toBe(0)
    jest.useRealTimers()
  })
})

describe('with the flag off', () => {
  beforeAll(() => {
    process.env.SELECTION_INTENT_ARBITRATION_V1 = 'false'
  })

  test('legacy runs', async () => {
    const ctx = createMockContext('second', { pendingOptions: OPTIONS })
    expect(await dispatcher.dispatchRouting(ctx)).toBe(LEGACY_RESULT)
    expect(ctx.handleSelectOption).not.toHaveBeenCalled()
  })
})
