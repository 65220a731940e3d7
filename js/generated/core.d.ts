/** Written by scripts/build-wasm.mjs, and compiled by an edge runtime's bundler. */
declare module '*/core.wasm?module' {
  const core: WebAssembly.Module
  export default core
}
