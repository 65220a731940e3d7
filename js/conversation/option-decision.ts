import type { Decision, Option } from '../../wire.js'

type GroundingAction = Extract<Decision, { type: 'execute_widget_item' | 'execute_referent' }>

/** The `data` that the router attaches to its `widget_option` and `referent` options. */
interface RouterOptionData {
  widgetId?: string
  segmentId?: string
  itemId?: string
  syntheticMessage?: string
}

/** Returns the action of a `widget_option` or `referent` option, and `undefined` for any other. */
export function toGroundingAction({ type, id, label, data }: Option): GroundingAction | undefined {
  const { widgetId, segmentId, itemId, syntheticMessage } = (data ?? {}) as RouterOptionData
  if (type === 'widget_option' && widgetId !== undefined && segmentId !== undefined && itemId !== undefined) {
    return { type: 'execute_widget_item', widgetId, segmentId, itemId, itemLabel: label, action: 'open' }
  }
  if (type === 'referent' && syntheticMessage !== undefined) {
    return { type: 'execute_referent', syntheticMessage, candidateId: id, candidateLabel: label }
  }
  return undefined
}

/** Returns the decision that selects `option`, as if the user had typed its label. */
export function toDecision(option: Option, { multiple = false } = {}): Decision {
  if (multiple) return { type: 'select_options', options: [option] }
  return toGroundingAction(option) ?? { type: 'select_option', option }
}

/** An `answer` option replies to one of the router's own questions, so only the router can evaluate a click on it. */
export const isAnswerOption = ({ type }: Option): boolean => type === 'answer'
