import type { PickService } from './pick-service.js'
import type { Router } from './router.js'

/**
 * Each router's settings as JSON, without `model`, for in-page routing. A router that an app has wrapped has no entry:
 * it may decide differently, so its turns stay on the server.
 */
export const PAGE_SETTINGS = new WeakMap<Router, { settings: string; pickService: Pick<PickService, 'isAvailable'> }>()
