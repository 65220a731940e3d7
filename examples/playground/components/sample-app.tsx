import { useStore } from '../chat/store'
import type { App } from '../host/app'
import { Dashboard } from './dashboard'
import { WorkspaceView } from './workspace-view'

export function SampleApp({ app }: { app: App }) {
  const { workspace, workspaces, activeNote, openPanelId } = useStore(app)
  return workspace ? (
    <WorkspaceView
      workspace={workspace}
      activeNote={activeNote}
      onOpenNote={(index) => app.set({ activeNote: index })}
      onGoHome={() => app.goHome()}
    />
  ) : (
    <Dashboard
      workspaces={workspaces}
      openPanelId={openPanelId}
      onOpenPanel={(id) => (id ? app.openPanel(id) : app.set({ openPanelId: null }))}
      onOpenWorkspace={(id) => app.openWorkspace(id)}
    />
  )
}
