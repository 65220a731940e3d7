import type { Decision } from '../../wire.js'
import { WIDGET_ID_PREFIX } from './host-simulator.js'

/** An item in a conversation file's terms. `from` is its source, or the title of its widget. */
export interface ExecutedItem {
  label: string
  id: string
  from: string
}

/** Returns the items that `decision` executes or that its command targets, or `undefined` if it executes nothing. */
export function listExecutedItems(decision: Decision): ExecutedItem[] | undefined {
  switch (decision.type) {
    case 'select_option':
      return [{ label: decision.option.label, id: decision.option.id, from: 'chat' }]
    case 'select_options':
      return decision.options.map(({ label, id }) => ({ label, id, from: 'chat' }))
    case 'command':
      return decision.targets.map(({ label, id, source }) => ({ label, id, from: source }))
    case 'execute_widget_item':
      return [
        { label: decision.itemLabel, id: decision.itemId, from: decision.widgetId.slice(WIDGET_ID_PREFIX.length) },
      ]
    case 'open_panel':
      return [{ label: decision.panelTitle, id: decision.panelId, from: 'panel' }]
    case 'execute_referent':
      return [{ label: decision.candidateLabel, id: decision.candidateId, from: 'referent' }]
    default:
      return undefined
  }
}

export const getRemainder = (decision: Decision): string | undefined =>
  'remainder' in decision ? decision.remainder : undefined
