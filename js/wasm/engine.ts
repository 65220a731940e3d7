import { ArbiterError, type ErrorCode } from '../common/errors.js'
import type { Engine, TurnDependency } from '../router/engine.js'
import { type CallResult, CoreInstance, type ExportName } from './instance.js'

/** Linear memory never shrinks, so an instance is discarded once a large request has grown it past this size. */
const MAX_RETAINED_BYTES = 64 * 1024 * 1024

/** The core in WebAssembly. It is stateless between turns, so its instance can be replaced at any time. */
export class WasmEngine implements Engine {
  private instance: CoreInstance | undefined
  /** The files of each added language, by code, for initializing a replacement instance. */
  private readonly languages = new Map<string, string>()

  /** Throws an `ArbiterError` when `settings` is invalid. */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly settings: string,
    private readonly minConfidence: number,
  ) {
    this.instance = this.createInstance()
  }

  route(
    body: string | Uint8Array,
    nowMs: number,
    hasPicker: () => boolean,
    hasLoader: boolean,
    answers?: string,
  ): string | TurnDependency {
    const capabilityFlags = Number(hasPicker()) | (Number(hasLoader) << 1)
    const { status, text } = this.call('route', body, answers, nowMs, capabilityFlags)
    return status === 'done' ? text : { [status]: text }
  }

  addLanguage(code: string, files: string): void {
    this.call('add_language', code, files)
    this.languages.set(code, files)
  }

  findMissingLanguage(): string | null {
    return this.call('find_missing_language', '').text || null
  }

  resolvePanel(request: string): string {
    return this.call('resolve_panel', request).text
  }

  describeScreen(uiContext: string): string {
    return this.call('describe_screen', uiContext).text
  }

  private createInstance(): CoreInstance {
    const instance = new CoreInstance(this.module)
    throwOnError(instance.call('configure', this.settings, '', this.minConfidence))
    for (const [code, files] of this.languages) throwOnError(instance.call('add_language', code, files))
    return instance
  }

  private call(
    name: ExportName,
    firstInput: string | Uint8Array,
    secondInput?: string,
    ...values: number[]
  ): CallResult {
    const instance = this.instance ?? this.createInstance()
    // A trap may corrupt the memory, so the instance is retained only after the call has returned.
    this.instance = undefined
    const result = instance.call(name, firstInput, secondInput, ...values)
    if (instance.memoryBytes <= MAX_RETAINED_BYTES) this.instance = instance
    throwOnError(result)
    return result
  }
}

/** An error's `text` is its code, a space and its message. */
function throwOnError({ status, text }: CallResult): void {
  if (status !== 'error') return
  const separatorIndex = text.indexOf(' ')
  throw new ArbiterError(text.slice(0, separatorIndex) as ErrorCode, text.slice(separatorIndex + 1))
}
