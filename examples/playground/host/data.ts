// What a real app would keep in its database.
import type { Settings } from 'chat-arbiter'
import type { HostOption } from 'chat-arbiter/client'

export interface Workspace {
  id: string
  name: string
  notes: string[]
  isStarred?: boolean
}

export interface Panel {
  id: string
  title: string
  type: 'recent' | 'links_note' | 'navigator'
  workspaceIds: string[]
}

export const ENTRY = { id: 'home', name: 'Home', workspaceIds: ['research', 'sprint', 'budget'] }

export const WORKSPACES: Workspace[] = [
  { id: 'research', name: 'Research', notes: ['Interview Questions', 'Findings', 'Sources'] },
  { id: 'sprint', name: 'Sprint Board', notes: ['Agenda', 'Minutes'] },
  { id: 'budget', name: 'Budget Plan', notes: ['Forecast', 'Invoices'] },
  { id: 'garden', name: 'Garden', notes: ['Seeds to Order', 'Planting Dates'] },
  { id: 'taxes', name: 'Taxes', notes: ['Receipts'] },
  { id: 'hiring', name: 'Hiring', notes: ['Job Advert', 'Scorecard'] },
  { id: 'design', name: 'Design Review', notes: ['Sketches', 'Feedback'] },
  { id: 'roadmap', name: 'Roadmap', notes: ['This Quarter', 'Ideas'] },
  { id: 'onboarding', name: 'Onboarding', notes: ['Checklist'] },
  { id: 'travel', name: 'Travel', notes: ['Packing', 'Train Times'] },
  { id: 'books', name: 'Books', notes: ['To Read'] },
  { id: 'recipes', name: 'Recipes', notes: ['Soups', 'Bread'] },
]

export const PANELS: Panel[] = [
  { id: 'panel-recent', title: 'Recent', type: 'recent', workspaceIds: ['garden', 'taxes', 'hiring'] },
  { id: 'panel-navigator', title: 'Navigator', type: 'navigator', workspaceIds: ENTRY.workspaceIds },
  { id: 'panel-d', title: 'Links Panel D', type: 'links_note', workspaceIds: ['design', 'roadmap', 'onboarding'] },
  { id: 'panel-e', title: 'Links Panel E', type: 'links_note', workspaceIds: ['travel', 'books', 'recipes'] },
]

/** The router finds the targets of these, and asks before a destructive one. */
export const COMMANDS: Settings['commands'] = { star: { many: true }, archive: { many: true, destructive: true } }

/** The workspaces that a panel or the entry lists, in its order, less any that have been deleted. */
export function listWorkspaces({ workspaceIds }: { workspaceIds: string[] }, workspaces: Workspace[]): Workspace[] {
  return workspaceIds.flatMap((id) => workspaces.filter((workspace) => workspace.id === id))
}

export function countNotes({ notes }: Workspace): string {
  return notes.length === 1 ? '1 note' : `${notes.length} notes`
}

export function createPill(workspace: Workspace): HostOption {
  const { id, name } = workspace
  return { id, type: 'workspace', label: name, sublabel: countNotes(workspace), data: { id, name } }
}

/** Whether a pill stands for a workspace that no longer exists. */
export function wasRemoved({ type, data }: HostOption, workspaces: Workspace[]): boolean {
  return type === 'workspace' && !workspaces.some(({ id }) => id === (data as { id: string }).id)
}
