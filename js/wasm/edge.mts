// `chat-arbiter/wasm` in an edge runtime. These forbid compiling at run time, so their bundler supplies the module.
import { fetchLanguage } from './fetch-language.js'
import { createPageTransport } from './page-transport.js'
import type * as entry from './index.js'
import { loadWasmRouter } from './load-router.js'
import type { Runtime } from './runtime.js'

export { ArbiterError } from '../common/errors.js'
export { Chat } from '../conversation/chat.js'

const runtime: Runtime = {
  compile: async () => (await import('../generated/core.wasm?module')).default,
  loadLanguage: fetchLanguage,
}

export const loadRouter: typeof entry.loadRouter = (config) => loadWasmRouter(runtime, config)
export const inPage: typeof entry.inPage = (server) => createPageTransport(runtime, server)
