import { createRouter } from 'chat-arbiter'
import { createRoutingRoute } from 'chat-arbiter/next'
import { cookies } from 'next/headers'
import { COMMANDS, ENTRY, listWorkspaces, PANELS, createPill } from '../../../../host/data'
import { COOKIE, loadWorkspaces } from '../../../../host/database'

// The playground has no login, and listens on loopback only. A real app's `authorize` gives the user's id.
export const POST = createRoutingRoute({
  authorize: () => true,
  router: createRouter({ commands: COMMANDS }),
  async loadCatalog({ part }) {
    if (part === 'panels') return { panels: PANELS }
    const workspaces = loadWorkspaces((await cookies()).get(COOKIE)?.value)
    return { workspaces: { entry: listWorkspaces(ENTRY, workspaces).map(createPill) } }
  },
})
