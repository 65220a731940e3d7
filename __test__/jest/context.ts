import type { HostContext, HostResult } from 'chat-arbiter/client'

export const OPTIONS = ['Links Panel D', 'Links Panel E'].map((label, index) => ({
  id: `panel-${index}`,
  label,
  type: 'panel_drawer',
}))

export const LEGACY_RESULT = { handled: true, tierLabel: 'legacy' } as HostResult

/** Creates a ctx as the app's tests do: its setters are mocks, and it has no history. */
export function createMockContext(trimmedInput: string, state?: Partial<HostContext>): HostContext {
  return {
    trimmedInput,
    messages: [],
    pendingOptions: [],
    lastClarification: null,
    clarificationSnapshot: null,
    lastOptionsShown: null,
    addMessage: jest.fn(),
    handleSelectOption: jest.fn(),
    openPanelDrawer: jest.fn(),
    setPendingOptions: jest.fn(),
    setLastClarification: jest.fn(),
    saveClarificationSnapshot: jest.fn(),
    getVisibleSnapshots: jest.fn(),
    getActiveWidgetId: jest.fn(),
    ...state,
  }
}
