import { readBundledLanguage } from '../router/bundled-languages.js'
import { memoizeCompile, type Runtime } from './runtime.js'

/** The bytes are embedded in a JavaScript module, so that they are included when a server is bundled. */
export const runtime: Runtime = {
  compile: memoizeCompile(async () =>
    WebAssembly.compile(Buffer.from(require('../generated/core-base64.js'), 'base64')),
  ),
  loadLanguage: readBundledLanguage,
}
