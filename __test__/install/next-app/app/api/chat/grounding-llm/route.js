import { createGroundingLlmRoute } from 'chat-arbiter/next'
import { options } from '../options.js'

export const POST = createGroundingLlmRoute(options)
