// `chat-arbiter/wasm` in Node. browser.mts and edge.mts export the same names, and share these declarations.
import type { InPage } from '../common/page-protocol.js'
import type { Router } from '../router/router.js'
import { createPageTransport } from './page-transport.js'
import { loadWasmRouter, type WasmRouterConfig } from './load-router.js'
import { runtime } from './node-runtime.js'

export { ArbiterError } from '../common/errors.js'
export { Chat } from '../conversation/chat.js'
export type { WasmRouterConfig }

/**
 * Loads the core as WebAssembly, and returns a router with no model. Rejects with an `ArbiterError` when a setting is
 * unknown or out of range, and with the runtime's own error when the core cannot be fetched or is forbidden.
 */
export const loadRouter = (config?: WasmRouterConfig): Promise<Router> => loadWasmRouter(runtime, config)

/** For `createDispatcher({ inPage })`: turns run in the page, with the server's flag and settings. */
export const inPage: InPage = (server) => createPageTransport(runtime, server)
