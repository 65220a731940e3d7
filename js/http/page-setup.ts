import { getCoreId } from '../common/core-id.js'
import { type PageSetup, SETUP_REQUEST } from '../common/page-protocol.js'
import type { PickOptions } from '../router/config.js'
import { PAGE_SETTINGS } from '../router/page-settings.js'
import type { Router } from '../router/router.js'

const SETUP_REQUEST_BODY = Buffer.from(JSON.stringify(SETUP_REQUEST))

export const isSetupRequest = (body: Uint8Array): boolean => SETUP_REQUEST_BODY.equals(body)

/** Returns the result of an empty request as JSON, with the `setup` that lets a page route as `router` does. */
export async function createSetupResponse(router: Router, { env }: PickOptions, hasCatalog: boolean): Promise<string> {
  const pageSettings = PAGE_SETTINGS.get(router)
  const setup: PageSetup | undefined = pageSettings && {
    core: getCoreId(),
    settings: JSON.parse(pageSettings.settings),
    hasModel: pageSettings.pickService.isAvailable({ env }),
    hasCatalog,
  }
  return JSON.stringify({ ...JSON.parse(await router.dispatchRoutingJson('{}')), setup })
}
