// Converts a list that the app shows into an `options_shown` event.
import type { HostEvent, Option } from '../../../wire.js'
import type { HostContext, HostMessage } from './host-types.js'
import { getTimeMs } from './message-cursor.js'
import { isExitPill, NOTES_SCOPE, omitExitPills, SUGGESTION, toRouterOption } from './pills.js'

/** One of the app's lists, with the message that shows it, if there is one. */
export interface HostList {
  event: Extract<HostEvent, { type: 'options_shown' }>
  message: HostMessage | undefined
}

export const hasListItems = ({ options }: HostMessage): boolean => options?.some((pill) => !isExitPill(pill)) === true

export function createList(message: HostMessage | undefined, pills = omitExitPills(message?.options)): HostList {
  const event: HostList['event'] = {
    type: 'options_shown',
    options: pills.map(toRouterOption),
    prompt: message?.content || undefined,
    noun: message?.noun,
    modal: message?.modal,
    multiple: message?.multiple,
    atMs: getTimeMs(message) || undefined,
  }
  return { event, message }
}

/**
 * Reads the app's two questions that have no pills: a typo suggestion, and the offer to open a workspace. Their options
 * are declared `destructive`, so that the router never selects one by a loose match or a model's pick.
 */
export function readPillessQuestion({
  messages,
  lastSuggestion,
  lastClarification,
}: HostContext): HostList | undefined {
  if (lastSuggestion?.candidates.length) {
    const options = lastSuggestion.candidates.map((data, index): Option => ({
      id: `${SUGGESTION}-${index}`,
      label: data.label,
      type: SUGGESTION,
      destructive: true,
      data,
    }))
    const message = messages.findLast(({ suggestions }) => suggestions)
    return createList(message, options)
  }
  if (lastClarification?.type !== NOTES_SCOPE) return undefined
  const message = messages.findLast(
    (candidate) => candidate.role !== 'user' && getTimeMs(candidate) <= lastClarification.timestamp,
  )
  return createList(message, [{ id: NOTES_SCOPE, type: NOTES_SCOPE, label: 'yes', destructive: true }])
}
