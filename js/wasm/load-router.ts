import type { Settings } from '../../wire.js'
import { serialize } from '../common/json.js'
import { assertObject, createConfigError, validateOptions } from '../common/validate-options.js'
import { buildRouter } from '../router/build-router.js'
import type { RouterConfig } from '../router/config.js'
import type { Router } from '../router/router.js'
import { loadEngine } from './load-engine.js'
import { NO_MODEL_MESSAGE, NO_MODEL_SERVICE } from './no-model.js'
import type { Runtime } from './runtime.js'

/** The options of `loadRouter`. */
export interface WasmRouterConfig extends Partial<Settings>, Pick<RouterConfig, 'onEvent'> {
  /** A WebAssembly router never has a model. */
  model?: false
}

export async function loadWasmRouter(runtime: Runtime, config: WasmRouterConfig = {}): Promise<Router> {
  assertObject(config)
  const { model, picker, onEvent, ...coreSettings }: RouterConfig = config
  if (model || picker) throw createConfigError(NO_MODEL_MESSAGE)
  validateOptions({ onEvent }, { onEvent: 'a function' })
  const engine = await loadEngine(runtime, serialize(coreSettings, 'config'))
  return buildRouter({
    engine,
    pickService: NO_MODEL_SERVICE,
    loadLanguage: runtime.loadLanguage,
    onEvent,
    emitWarning,
  })
}

function emitWarning(message: string, error: unknown): void {
  console.warn(`chat-arbiter: ${message}`, error)
}
