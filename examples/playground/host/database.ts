// A real app's page and server share a database. Here a cookie tells the server which workspaces are left.
import { type Workspace, WORKSPACES } from './data'

export const COOKIE = 'playground-workspaces'

export function saveWorkspaces(workspaces: Workspace[]): void {
  document.cookie = `${COOKIE}=${workspaces.map(({ id }) => id).join('.')}; path=/api/chat; samesite=strict`
}

export function loadWorkspaces(cookie: string | undefined): Workspace[] {
  return WORKSPACES.filter(({ id }) => cookie?.split('.').includes(id) ?? true)
}
