import { createRoutingRoute } from 'chat-arbiter/next'

export const POST = createRoutingRoute({ authorize: () => true, env: {} })
