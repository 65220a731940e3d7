import { loadRouter } from 'chat-arbiter/wasm'
import { createPickService } from '../../dist/model/create-pick-service.js'
import { buildRouter } from '../../dist/router/build-router.js'
import { loadEngine } from '../../dist/wasm/load-engine.js'
import { runtime } from '../../dist/wasm/node-runtime.js'

/** The WebAssembly equivalent of `createRouter`. `loadRouter` rejects a picker, so that case is assembled here. */
export async function createWasmRouter(config) {
  if (!config.picker) return loadRouter(config)
  const { picker: _picker, ...settings } = config
  const pickService = createPickService(config)
  const engine = await loadEngine(runtime, JSON.stringify(settings), pickService)
  return buildRouter({ engine, pickService, loadLanguage: runtime.loadLanguage })
}
