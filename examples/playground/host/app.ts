import type { LastAction } from 'chat-arbiter'
import type { Command, HostContext, HostOption } from 'chat-arbiter/client'
import { ChatLog, type AppAction } from '../chat/log'
import { Store } from '../chat/store'
import { PANELS, type Workspace, WORKSPACES } from './data'

export interface AppState extends Pick<HostContext, 'lastClarification' | 'clarificationSnapshot'> {
  workspaces: Workspace[]
  /** `null` on the dashboard. */
  workspace: Workspace | null
  activeNote: number
  /** The panel whose drawer is open. */
  openPanelId: string | null
  lastAction?: LastAction
  pendingOptions: HostOption[]
}

interface PillData {
  id: string
  panelId: string
  pendingNewName?: string
  pendingDelete?: boolean
}

const INITIAL_STATE: AppState = {
  workspaces: WORKSPACES,
  workspace: null,
  activeNote: 0,
  openPanelId: null,
  lastAction: undefined,
  pendingOptions: [],
  lastClarification: null,
  clarificationSnapshot: null,
}

const formatList = (names: string[]): string => new Intl.ListFormat('en-GB').format(names)

/** The app that chat-arbiter is plugged into: its state, and what it can do. It knows nothing of routing. */
export class App extends Store<AppState> {
  readonly log = new ChatLog()

  constructor() {
    super(INITIAL_STATE)
  }

  async restart(): Promise<void> {
    await this.log.clear()
    this.set(INITIAL_STATE)
  }

  say(text: string): void {
    this.log.print('assistant', text)
  }

  showOptions(question: string, options: HostOption[]): void {
    const { id: messageId } = this.log.print('assistant', question, { options, noun: ['workspace'] })
    const asked = { type: 'option_selection', originalIntent: 'select', messageId, timestamp: Date.now(), options }
    this.set({ pendingOptions: options, lastClarification: asked })
    this.log.addMilestone('listed')
  }

  askToDelete(id: string): void {
    const name = this.findWorkspaces([id])[0]?.name
    if (!name) return this.say('There is no such workspace.')
    const confirm = {
      id: `delete-${id}`,
      type: 'confirm_delete',
      label: 'Confirm Delete',
      sublabel: name,
      data: { id },
    }
    this.log.print('assistant', `Delete ${name}?`, { options: [confirm] })
    this.log.addMilestone('confirming')
  }

  selectOption({ type, data }: HostOption): void {
    const { id, panelId, pendingNewName, pendingDelete } = data as PillData
    this.set({ lastClarification: null })
    if (type === 'panel_drawer') this.announce(this.openPanel(panelId)?.title)
    else if (type === 'confirm_delete') this.remove([id], 'Deleted')
    else if (type !== 'workspace') this.say(`The app has no pill of the type “${type}”.`)
    else if (pendingNewName) this.renameWorkspace(id, pendingNewName)
    else if (pendingDelete) this.askToDelete(id)
    else this.announce(this.openWorkspace(id)?.name)
  }

  /** Runs one of the `COMMANDS`. */
  runCommand({ name, targets }: Command): void {
    const ids = targets.map(({ id }) => id)
    if (name === 'archive') this.remove(ids, 'Archived')
    else this.star(ids)
  }

  announce(opened: string | undefined): void {
    this.say(opened ? `Opening ${opened}.` : 'That no longer exists.')
  }

  /** Inside a workspace this shows nothing, since the drawer is the dashboard's. */
  openPanel(id: string) {
    const panel = PANELS.find((candidate) => candidate.id === id)
    if (panel)
      this.recordAction('focused', { type: 'open_panel', panelId: id, panelTitle: panel.title }, { openPanelId: id })
    return panel
  }

  openWorkspace(id: string) {
    const [workspace] = this.findWorkspaces([id])
    if (!workspace) return undefined
    const action = { type: 'open_workspace', workspaceId: id, workspaceName: workspace.name }
    this.recordAction('opened', action, { workspace, activeNote: 0, openPanelId: null })
    return workspace
  }

  renameWorkspace(id: string, toName: string): void {
    const fromName = this.findWorkspaces([id])[0]?.name
    if (!fromName) return this.say('There is no such workspace.')
    const rename = (workspace: Workspace): Workspace =>
      workspace.id === id ? { ...workspace, name: toName } : workspace
    const { workspace, workspaces } = this.state
    this.recordAction(
      'renamed',
      { type: 'rename_workspace', workspaceId: id, fromName, toName },
      { workspaces: workspaces.map(rename), workspace: workspace && rename(workspace) },
    )
    this.say(`Renamed ${fromName} to ${toName}.`)
  }

  goHome(): void {
    this.recordAction('went_home', { type: 'go_home' }, { workspace: null })
  }

  private star(ids: string[]): void {
    const names = this.findWorkspaces(ids).map(({ name }) => name)
    if (names.length === 0) return this.say('Only a workspace can be starred.')
    const workspaces = this.state.workspaces.map((one) => (ids.includes(one.id) ? { ...one, isStarred: true } : one))
    this.recordAction('starred', { type: 'star_workspace' }, { workspaces })
    this.say(`Starred ${formatList(names)}.`)
  }

  private remove(ids: string[], verb: 'Deleted' | 'Archived'): void {
    const names = formatList(this.findWorkspaces(ids).map(({ name }) => name))
    if (!names) return this.say('There is no such workspace.')
    const { workspace, workspaces } = this.state
    const isKept = ({ id }: Workspace): boolean => !ids.includes(id)
    this.recordAction(
      'removed',
      { type: verb === 'Deleted' ? 'delete_workspace' : 'archive_workspace', workspaceName: names },
      { workspaces: workspaces.filter(isKept), workspace: workspace && isKept(workspace) ? workspace : null },
    )
    this.say(`${verb} ${names}.`)
  }

  private findWorkspaces(ids: string[]): Workspace[] {
    return ids.flatMap((id) => this.state.workspaces.filter((workspace) => workspace.id === id))
  }

  private recordAction(appAction: AppAction, action: LastAction, change: Partial<AppState>): void {
    this.set({ ...change, lastAction: { ...action, timestamp: Date.now() } })
    this.log.addMilestone(appAction)
  }
}
