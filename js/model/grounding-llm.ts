import type { PickAnswer, PickRequest } from '../../wire.js'
import { native } from '../addon/native.js'
import { serialize } from '../common/json.js'
import type { GroundingResult, PickOptions } from '../router/config.js'
import { callEngine } from '../router/engine.js'
import type { PickService } from '../router/pick-service.js'
import type { PickReport } from './pick-report.js'

interface PickSource extends Pick<PickService, 'pick'> {
  getUnavailableReason(options?: PickOptions): string | undefined
}

/** Requests one pick, without routing. Rejects with an `ArbiterError` when `request` is invalid. */
export async function callGroundingLlm(
  source: PickSource,
  request: PickRequest,
  options?: PickOptions,
): Promise<GroundingResult> {
  const startMs = performance.now()
  const json = serialize(request, 'request')
  const validatedRequest = callEngine(() => native.readPickRequest(json))

  async function requestPick(): Promise<Omit<GroundingResult, 'latencyMs'>> {
    const error = source.getUnavailableReason(options)
    if (error) return { success: false, error }
    if (request.candidates.length === 0) {
      return { success: true, response: { decision: 'need_more_info', choiceId: null, confidence: 0 } }
    }
    const report: PickReport<PickAnswer> = JSON.parse(await source.pick(validatedRequest, options))
    if (report === 'timedOut') return { success: false, error: 'Timeout' }
    if ('failed' in report) return { success: false, error: report.failed.message }
    return { success: true, response: report.answered.answer }
  }

  return { ...(await requestPick()), latencyMs: Math.round(performance.now() - startMs) }
}
