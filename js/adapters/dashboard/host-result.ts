import type { HostContext, HostResult, PassFields } from './host-types.js'

/** The fields of a turn's result that differ from their defaults. */
export type ResultFields = Partial<HostResult> & PassFields

/** Adds the fields that the app requires in every result. */
export function createHostResult(fields: ResultFields): HostResult & PassFields {
  return {
    handled: false,
    clarificationCleared: false,
    isNewQuestionOrCommandDetected: false,
    classifierCalled: false,
    classifierTimeout: false,
    classifierError: false,
    isFollowUp: false,
    ...fields,
  }
}

/** The call site clears `lastSuggestion` after a handled turn, unless the result has a `suggestionAction`. */
export function preserveSuggestion({ lastSuggestion }: HostContext): ResultFields {
  return lastSuggestion ? { suggestionAction: { type: 'affirm_multiple', candidates: lastSuggestion.candidates } } : {}
}
