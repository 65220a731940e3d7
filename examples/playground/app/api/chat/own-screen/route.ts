import { createRoutingRoute } from 'chat-arbiter/next'

// None of the sample app's commands or catalog, so that a copied test file needs no settings.
export const POST = createRoutingRoute({ authorize: () => true })
