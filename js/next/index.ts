// The `chat-arbiter/next` entry point.
export { createGroundingLlmRoute, type GroundingLlmRouteOptions } from '../http/grounding-route.js'
export type { RouteHandler, RouteOptions } from '../http/route-handler.js'
export { createRoutingRoute, type RoutingRouteOptions } from '../http/routing-route.js'
