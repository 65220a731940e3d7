import { native } from '../addon/native.js'
import { serialize } from '../common/json.js'
import { assertObject, validateOptions } from '../common/validate-options.js'
import { createPickService } from '../model/create-pick-service.js'
import { readVariable } from '../model/environment.js'
import { emitWarning } from '../model/warning.js'
import { buildRouter } from '../router/build-router.js'
import { readBundledLanguage } from '../router/bundled-languages.js'
import type { RouterConfig } from '../router/config.js'
import { callEngine } from '../router/engine.js'
import { PAGE_SETTINGS } from '../router/page-settings.js'
import type { Router } from '../router/router.js'

/** Creates a router. Throws an `ArbiterError` with `INVALID_CONFIG` when a setting is unknown or out of range. */
export function createRouter(config: RouterConfig = {}): Router {
  assertObject(config)
  const { model: _model, picker, onEvent, log = readVariable('CHAT_ARBITER_LOG') === 'true', ...coreSettings } = config
  validateOptions({ picker, onEvent, log }, { picker: 'a function', onEvent: 'a function', log: 'a boolean' })

  const pickService = createPickService(config)
  const settings = serialize(coreSettings, 'config')
  const engine = callEngine(() => new native.Arbiter(settings, pickService.minConfidence, log))
  for (let code = engine.findMissingLanguage(); code; code = engine.findMissingLanguage()) {
    callEngine(() => engine.addLanguage(code, readBundledLanguage(code)))
  }

  const router = buildRouter({ engine, pickService, loadLanguage: readBundledLanguage, onEvent, emitWarning })
  PAGE_SETTINGS.set(router, { settings, pickService })
  return router
}
