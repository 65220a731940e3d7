/** The operations that differ between a browser, an edge runtime and Node. */
export interface Runtime {
  compile(): Promise<WebAssembly.Module>
  /** Returns a bundled language's files as JSON, or `null`. */
  loadLanguage(code: string): string | Promise<string>
}

/** Shares one compiled module between routers. A rejection is not cached, since a download may succeed later. */
export function memoizeCompile(compile: Runtime['compile']): Runtime['compile'] {
  let modulePromise: Promise<WebAssembly.Module> | undefined
  return () =>
    (modulePromise ??= compile().catch((error) => {
      modulePromise = undefined
      throw error
    }))
}
