import { type NativePicker, native } from '../addon/native.js'
import { runWithTimeout } from '../common/timeout.js'
import type { Picker } from '../router/config.js'
import type { PickReport } from './pick-report.js'
import { emitWarning } from './warning.js'

/** Wraps a custom picker in the same request limits, deadline, validation and metrics as a model. */
export function wrapCustomPicker(picker: Picker, nativePicker: NativePicker): (request: string) => Promise<string> {
  const { deadlineMs } = nativePicker
  let hasWarned = false

  async function callPicker(request: string): Promise<PickReport<unknown>> {
    let hasTimedOut = false
    try {
      const answer = await runWithTimeout(
        (signal) => picker(JSON.parse(request), signal),
        deadlineMs,
        () => {
          hasTimedOut = true
          return new DOMException(`the picker timed out after ${deadlineMs} ms`, 'AbortError')
        },
      )
      return { answered: { answer: sanitizeAnswer(answer) } }
    } catch (error) {
      if (hasTimedOut) return 'timedOut'
      if (!hasWarned) emitWarning('The picker failed.', error)
      hasWarned = true
      // `error` may contain a secret, and an app may forward this message to a browser.
      return { failed: { cause: 'picker_threw', message: 'The picker threw an error.' } }
    }
  }

  return async (unvalidatedRequest) => {
    const request = native.readPickRequest(unvalidatedRequest)
    const startMs = performance.now()
    const report = await callPicker(request)
    const latencyMs = performance.now() - startMs
    // A picker that blocks the thread past the deadline resolves before the timer fires.
    return nativePicker.review(request, JSON.stringify(latencyMs > deadlineMs ? 'timedOut' : report), latencyMs)
  }
}

/** Keeps only the three scalar fields, so that a large, deep or circular answer is never serialized. */
function sanitizeAnswer(answer: unknown): object {
  const { decision, choiceId, confidence } = Object(answer)
  const toScalar = (value: unknown): unknown => (typeof value === 'string' || typeof value === 'number' ? value : null)
  return { decision: toScalar(decision), choiceId: toScalar(choiceId), confidence: toScalar(confidence) }
}
