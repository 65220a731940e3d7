// `chat-arbiter/wasm` in a browser's bundle.
import { fetchLanguage } from './fetch-language.js'
import { createPageTransport } from './page-transport.js'
import type * as entry from './index.js'
import { loadWasmRouter } from './load-router.js'
import { memoizeCompile, type Runtime } from './runtime.js'

export { ArbiterError } from '../common/errors.js'
export { Chat } from '../conversation/chat.js'

const runtime: Runtime = {
  compile: memoizeCompile(async () => {
    // Bundlers recognize this pattern: they emit the file and substitute its URL.
    const response = await fetch(new URL('../generated/core.wasm', import.meta.url))
    if (!response.ok) throw new Error(`${response.url} responded with status ${response.status}`)
    // `compileStreaming` would fail unless the server sends `application/wasm`.
    return WebAssembly.compile(await response.arrayBuffer())
  }),
  loadLanguage: fetchLanguage,
}

export const loadRouter: typeof entry.loadRouter = (config) => loadWasmRouter(runtime, config)
export const inPage: typeof entry.inPage = (server) => createPageTransport(runtime, server)
