import type { Decision, RoutingResult } from '../../wire.js'
import { getRemainder, listExecutedItems } from './executed-items.js'

/** A line of a report. */
export type Field = [name: string, text: string]

const NAME_COLUMN_WIDTH = 10

const quote = JSON.stringify
const formatDetail = (name: string, text: string | undefined): string =>
  text === undefined ? '' : `, with ${name} ${quote(text)}`

/** Summarizes a decision in one line. */
export function describeDecision(decision: Decision): string {
  const items = listExecutedItems(decision)
    ?.map(({ label, from, id }) => `${quote(label)} from ${from} (id ${quote(id)})`)
    .join(', ')
  switch (decision.type) {
    case 'command':
      return `command ${decision.name} on ${items}${formatDetail('rest', decision.rest)}`
    case 'pass':
      return `passes: ${decision.reason}${formatDetail('target', decision.target?.label)}`
    case 'reply':
      return `replies ${quote(decision.message)} (${decision.reason})`
    case 'clarify': {
      const labels = decision.options.map(({ label }) => label)
      return `asks ${quote(decision.message)} (${decision.reason}) with pills ${quote(labels)}`
    }
    default:
      return `executes ${items}${formatDetail('remainder', getRemainder(decision))}`
  }
}

/** Returns the non-empty parts of a result's explanation. */
export function describeExplanation({ explanation, tierLabel }: RoutingResult): Field[] {
  if (!explanation) return []
  const { blockers } = explanation
  const words = explanation.words.map(({ text, role }) => `${text} (${role})`)
  const lists = explanation.lists.map(
    ({ title = 'chat', standing, size, competed }) =>
      `${title} (${standing}, size ${size}${competed ? ', competed' : ''})`,
  )
  const fields: Field[] = [
    ['why', `${explanation.summary} (rule ${tierLabel})`],
    ['blockers', blockers.join(', ')],
    ['words', words.join(' ')],
    ['lists', lists.join(', ')],
  ]
  return fields.filter(([, text]) => text !== '')
}

/** Formats each field as an indented line with two columns. */
export const formatFields = (fields: Field[]): string[] =>
  fields.map(([name, text]) => `  ${`${name}:`.padEnd(NAME_COLUMN_WIDTH)}${text}`)
