const COMBINING_MARK = /\p{M}/u
const END_OF_OUTPUT = -1

/** Creates the module's only imports, which wasm/unicode/ declares. */
export function createUnicodeImports(): WebAssembly.ModuleImports {
  let input = ''
  let output = input[Symbol.iterator]()
  return {
    push_input(codePoint: number): void {
      input += String.fromCodePoint(codePoint)
    },
    map_lowercase(codePoint: number): void {
      output = String.fromCodePoint(codePoint).toLowerCase()[Symbol.iterator]()
    },
    map_uppercase(codePoint: number): void {
      output = String.fromCodePoint(codePoint).toUpperCase()[Symbol.iterator]()
    },
    read_output(): number {
      if (input) output = input.normalize('NFKD')[Symbol.iterator]()
      input = ''
      return output.next().value?.codePointAt(0) ?? END_OF_OUTPUT
    },
    is_mark: (codePoint: number): boolean => COMBINING_MARK.test(String.fromCodePoint(codePoint)),
  }
}
