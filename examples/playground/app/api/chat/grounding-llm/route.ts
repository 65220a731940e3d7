import { createGroundingLlmRoute } from 'chat-arbiter/next'

export const POST = createGroundingLlmRoute({ authorize: () => true })
