import { native } from '../addon/native.js'
import { serialize } from '../common/json.js'
import { createConfigError } from '../common/validate-options.js'
import type { PickOptions, RouterConfig } from '../router/config.js'
import { callEngine } from '../router/engine.js'
import type { PickService } from '../router/pick-service.js'
import { wrapCustomPicker } from './custom-picker.js'
import { isModelEnabled, serializeModelEnvironment } from './environment.js'
import { callGroundingLlm } from './grounding-llm.js'
import type { PickReport } from './pick-report.js'
import { emitWarning } from './warning.js'

const NO_MODEL_MESSAGE =
  'No model is configured. Set GROUNDING_LLM_FALLBACK=true and GOOGLE_API_KEY or GEMINI_API_KEY, and make sure that ' +
  'NEXT_PUBLIC_GROUNDING_LLM_FALLBACK is not false. Or give createRouter a `model` or a `picker`.'

/** Creates the service for `picker` if it is set, and for `model` otherwise. Throws when `model` is invalid. */
export function createPickService({ model, picker }: RouterConfig): PickService {
  if (model !== undefined && model !== false && (typeof model !== 'object' || !model || Array.isArray(model))) {
    throw createConfigError('model: expected an object or false')
  }
  const config = serialize({ model: model || undefined }, 'config')
  const nativePicker = callEngine(() => new native.Picker(config))

  async function callModel(request: string, options?: PickOptions): Promise<string> {
    const report = await nativePicker.pick(request, serializeModelEnvironment(options?.env), options?.caller)
    for (const warning of nativePicker.takeWarnings()) emitWarning(warning)
    return report
  }

  function getUnavailableReason(options?: PickOptions): string | undefined {
    const isConfigured = picker || model || (model !== false && isModelEnabled(options?.env))
    if (!isConfigured) return NO_MODEL_MESSAGE
    return options?.mayPick?.() === false ? 'This request may not use the model.' : undefined
  }

  const requestPick: PickService['pick'] = picker ? wrapCustomPicker(picker, nativePicker) : callModel
  const pick: PickService['pick'] = (request, options) => requestPick(request, options).catch(reportInternalError)
  return {
    minConfidence: nativePicker.minConfidence,
    isAvailable: (options) => getUnavailableReason(options) === undefined,
    pick,
    groundingLlm: (request, options) => callGroundingLlm({ getUnavailableReason, pick }, request, options),
    getStats: () => JSON.parse(callEngine(() => nativePicker.stats())),
  }
}

/** Converts a bug into a failed pick, so that the turn still ends in a clarifier. */
function reportInternalError(error: unknown): string {
  emitWarning('A pick failed with an internal error.', error)
  const report: PickReport<never> = {
    failed: { cause: 'internal', message: 'The pick failed with an internal error.' },
  }
  return JSON.stringify(report)
}
