import { WasmEngine } from './engine.js'
import { NO_MODEL_SERVICE } from './no-model.js'
import type { Runtime } from './runtime.js'

/** Creates an engine with `settings`, and loads the languages that they name. */
export async function loadEngine(
  runtime: Runtime,
  settings: string,
  { minConfidence } = NO_MODEL_SERVICE,
): Promise<WasmEngine> {
  const engine = new WasmEngine(await runtime.compile(), settings, minConfidence)
  for (let code = engine.findMissingLanguage(); code; code = engine.findMissingLanguage()) {
    engine.addLanguage(code, await runtime.loadLanguage(code))
  }
  return engine
}
