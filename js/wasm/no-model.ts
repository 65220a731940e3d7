import type { PickService } from '../router/pick-service.js'

export const NO_MODEL_MESSAGE = 'chat-arbiter/wasm has no model, so that no key reaches a browser.'

/** The pick service of every WebAssembly router. */
export const NO_MODEL_SERVICE: PickService = {
  minConfidence: 1,
  isAvailable: () => false,
  pick: async () => JSON.stringify({ failed: { cause: 'internal', message: NO_MODEL_MESSAGE } }),
  groundingLlm: async () => ({ success: false, error: NO_MODEL_MESSAGE, latencyMs: 0 }),
  getStats: () => ({
    picks: { total: 0, failures: {}, latencyMs: { p50: 0, p95: 0, max: 0 } },
    selected: 0,
    abstained: 0,
    reused: 0,
    calls: {},
  }),
}
