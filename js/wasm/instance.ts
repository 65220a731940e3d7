import { ArbiterError } from '../common/errors.js'
import { createUnicodeImports } from './unicode.js'

export type ExportName =
  'configure' | 'route' | 'add_language' | 'find_missing_language' | 'resolve_panel' | 'describe_screen'

/** The exports of wasm/src/. A call takes the byte lengths of its two inputs first, and returns an index into `STATUSES`. */
type Exports = Record<ExportName, (...values: number[]) => number> & {
  memory: WebAssembly.Memory
  input(capacity: number): number
  output(): number
  output_length(): number
}

/** Mirrors `Status` in wasm/src/exchange.rs. */
const STATUSES = ['done', 'pick', 'catalog', 'language', 'error'] as const

export interface CallResult {
  status: (typeof STATUSES)[number]
  text: string
}

const MAX_BYTES_PER_UTF16_UNIT = 3

const encoder = new TextEncoder()
const decoder = new TextDecoder()

/** One instance of the core. It copies strings into and out of the instance's linear memory. */
export class CoreInstance {
  private readonly exports: Exports

  constructor(module: WebAssembly.Module) {
    this.exports = new WebAssembly.Instance(module, { unicode: createUnicodeImports() }).exports as Exports
  }

  get memoryBytes(): number {
    return this.exports.memory.buffer.byteLength
  }

  /** Throws only on a trap, after which this instance must be discarded. */
  call(name: ExportName, firstInput: string | Uint8Array, secondInput = '', ...values: number[]): CallResult {
    try {
      const { input, output, output_length: getOutputLength } = this.exports
      const capacity = (firstInput.length + secondInput.length) * MAX_BYTES_PER_UTF16_UNIT
      const buffer = this.createView(input(capacity), capacity)
      const firstLength = writeInput(firstInput, buffer)
      const secondLength = secondInput ? writeInput(secondInput, buffer.subarray(firstLength)) : 0
      const status = STATUSES[this.exports[name](firstLength, secondLength, ...values)] as CallResult['status']
      return { status, text: decoder.decode(this.createView(output(), getOutputLength())) }
    } catch (trap) {
      throw new ArbiterError('INTERNAL', `the core trapped: ${(trap as Error).message}`)
    }
  }

  /** A view is not cached, since it is detached when the memory grows. `address` arrives as a signed 32-bit integer. */
  private createView(address: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, length)
  }
}

/** Returns the number of bytes written. */
function writeInput(input: string | Uint8Array, buffer: Uint8Array): number {
  if (typeof input === 'string') return encoder.encodeInto(input, buffer).written
  buffer.set(input)
  return input.length
}
