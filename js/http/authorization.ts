import { emitWarning } from '../model/warning.js'
import type { PickOptions } from '../router/config.js'
import { HttpError } from './http-error.js'

/** The app's authorization check. A user id or `true` admits the request, and a `Response` is sent unchanged. */
export type Authorize = (request: Request) => Authorization | Promise<Authorization>
type Authorization = string | boolean | null | undefined | Response

/** A request's access to the model. */
type ModelAccess = Pick<PickOptions, 'caller' | 'mayPick'>

const MISSING_AUTHORIZE_WARNING =
  'A route with no `authorize` never asks a model, since anyone could spend your key. ' +
  "Give it one that returns the user's id, or `authorize: () => true` if it is meant to be open."

/** Creates a route's authorizer, which throws `FORBIDDEN` for a request that `authorize` does not admit. */
export function createAuthorizer(authorize?: Authorize): (request: Request) => Promise<ModelAccess | Response> {
  if (!authorize) {
    const access = denyModelAccess()
    return async () => access
  }
  return async (request) => {
    const authorization = await authorize(request)
    if (authorization instanceof Response) return authorization
    if (authorization === true) return {}
    if (authorization && typeof authorization === 'string') return { caller: authorization }
    throw new HttpError('FORBIDDEN', 'forbidden: not authorized')
  }
}

/** Warns when a model would first have been called, so a route without a model emits no warning. */
function denyModelAccess(): ModelAccess {
  let hasWarned = false
  return {
    mayPick() {
      if (!hasWarned) emitWarning(MISSING_AUTHORIZE_WARNING)
      hasWarned = true
      return false
    },
  }
}
