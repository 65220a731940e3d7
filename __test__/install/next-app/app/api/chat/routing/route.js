import { createRoutingRoute } from 'chat-arbiter/next'
import { options } from '../options.js'

export const POST = createRoutingRoute(options)
