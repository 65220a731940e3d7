import type { UIContext, WidgetSnapshot } from 'chat-arbiter'
import type { HostContext } from 'chat-arbiter/client'
import type { App, AppState } from './app'
import { ENTRY, listWorkspaces, PANELS } from './data'

/** The `ctx` that the app hands to its router: the state at the start of the turn, and the callbacks. */
export function createContext(app: App): HostContext {
  const { state } = app
  return {
    trimmedInput: '',
    messages: app.log.state.messages,
    currentEntryId: ENTRY.id,
    uiContext: createUiContext(state),
    sessionState: { lastAction: state.lastAction },
    pendingOptions: state.pendingOptions,
    lastClarification: state.lastClarification,
    clarificationSnapshot: state.clarificationSnapshot,

    getVisibleSnapshots: () => createSnapshots(state),
    getActiveWidgetId: () => state.openPanelId,
    addMessage: (message) => app.log.add(message),
    handleSelectOption: (option) => app.selectOption(option),
    openPanelDrawer: (panelId) => app.openPanel(panelId),
    handleCommand: (command) => app.runCommand(command),
    setPendingOptions: (pendingOptions) => app.set({ pendingOptions }),
    setLastClarification: (lastClarification) => app.set({ lastClarification }),
    saveClarificationSnapshot: ({ options = [] }, paused, pausedReason) =>
      app.set({ clarificationSnapshot: { options, paused, pausedReason, turnsSinceSet: 0, timestamp: Date.now() } }),
    clearClarificationSnapshot: () => app.set({ clarificationSnapshot: null }),
  }
}

function createUiContext({ workspace, activeNote, openPanelId }: AppState): UIContext {
  if (!workspace) {
    const open = PANELS.find(({ id }) => id === openPanelId)
    const openDrawer = open && { panelId: open.id, title: open.title, type: open.type }
    const dashboard = { entryId: ENTRY.id, entryName: ENTRY.name, visibleWidgets: PANELS, openDrawer }
    return { mode: 'dashboard', dashboard }
  }
  const openNotes = workspace.notes.map((title, index) => ({ id: title, title, active: index === activeNote }))
  const activeNoteId = workspace.notes[activeNote]
  return {
    mode: 'workspace',
    workspace: { workspaceId: workspace.id, workspaceName: workspace.name, openNotes, activeNoteId },
  }
}

/** The tiles stay registered inside a workspace. */
function createSnapshots({ workspaces }: AppState): WidgetSnapshot[] {
  return PANELS.map((panel) => {
    const items = listWorkspaces(panel, workspaces).map(({ id, name }) => ({ itemId: id, label: name }))
    const segments = [{ segmentId: 'items', segmentType: 'list', noun: ['workspace'], items }]
    return { widgetId: `widget-${panel.id}`, panelId: panel.id, title: panel.title, registeredAt: Date.now(), segments }
  })
}
