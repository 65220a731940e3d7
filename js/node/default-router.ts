import type { Router } from '../router/router.js'
import { createRouter } from './create-router.js'

let defaultRouter: Router | undefined

/** Creates the router on first use, so that importing the package is cheap and tests can set the environment first. */
export function getDefaultRouter(): Router {
  return (defaultRouter ??= createRouter())
}
