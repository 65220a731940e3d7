import { type OptionSchema, POSITIVE_INTEGER } from '../common/validate-options.js'
import type { PickOptions } from '../router/config.js'
import type { Router } from '../router/router.js'
import { type Authorize, createAuthorizer } from './authorization.js'
import { toHttpError } from './http-error.js'
import { readBody } from './read-body.js'
import { type EnvironmentOptions, resolveRouteEnvironment } from './route-environment.js'
import { assertSameOriginJsonPost } from './same-origin.js'

/** The function that a `route.ts` exports as `POST`. */
export type RouteHandler = (request: Request) => Promise<Response>

/** The options that both routes share. */
export interface RouteOptions extends EnvironmentOptions {
  /** Default: the router that the environment configures. */
  router?: Router
  /**
   * Called before the body is read. A user id admits the request with a share of the model's rate limits, `true` admits
   * it with all of them, and a `Response` is sent unchanged. Without `authorize`, no model is ever called.
   */
  authorize?: Authorize
  /** A larger body is rejected with status 413. Default: 1 MiB. */
  maxBodyBytes?: number
}

export const ROUTE_OPTIONS: OptionSchema<RouteOptions> = {
  router: 'an object',
  authorize: 'a function',
  maxBodyBytes: POSITIVE_INTEGER,
  env: 'an object',
  keyFile: 'a string',
}

const DEFAULT_MAX_BODY_BYTES = 1024 * 1024
const JSON_HEADERS = { 'content-type': 'application/json' }

/**
 * Wraps `handleBody`, which returns JSON, in the origin, authorization and size checks. `errorFields` are added to the
 * body of an error response.
 */
export function createRouteHandler(
  options: RouteOptions,
  handleBody: (body: Uint8Array, pickOptions: PickOptions, request: Request) => string | Promise<string>,
  errorFields?: object,
): RouteHandler {
  const { authorize, maxBodyBytes = DEFAULT_MAX_BODY_BYTES } = options
  const authorizeRequest = createAuthorizer(authorize)
  const env = resolveRouteEnvironment(options)
  return async (request) => {
    try {
      assertSameOriginJsonPost(request)
      const access = await authorizeRequest(request)
      if (access instanceof Response) return access
      const body = await readBody(request, maxBodyBytes)
      return new Response(await handleBody(body, { ...access, env }, request), { headers: JSON_HEADERS })
    } catch (error) {
      const httpError = toHttpError(error)
      // Next.js logs a rethrown error, and responds with status 500 and no details.
      if (!httpError) throw error
      const { message, code, status } = httpError
      return Response.json({ ...errorFields, error: message, code }, { status })
    }
  }
}
