// The app's pill types, and the conversions between its pills and the router's options.
import type { Option } from '../../../wire.js'
import type { HostOption } from './host-types.js'

/** The option type that represents one of the app's typo suggestions. */
export const SUGGESTION = 'suggestion'

/** The option type that represents a yes to the app's offer to open a workspace. */
export const NOTES_SCOPE = 'notes_scope'

const ROUTER_ONLY_TYPES = new Set<string | undefined>(['widget_option', 'referent', 'answer', SUGGESTION, NOTES_SCOPE])

/** Whether the app's pill handler can execute `option`. */
export const isHostPill = ({ type }: Option): boolean => !ROUTER_ONLY_TYPES.has(type)

/** The app stores a confirmation pill only on its message, and never in `pendingOptions`. */
export const isConfirmationPill = ({ type }: Option): boolean => type?.startsWith('confirm_') === true

export const isExitPill = ({ type }: Option): boolean => type === 'exit'

export const isStartOverPill = ({ data }: Option): boolean =>
  (data as { exitType?: string } | null | undefined)?.exitType === 'start_over'

/** The app defines its exit pills without the `data` that its pill handler reads. */
export const addExitData = (pill: HostOption): HostOption => ({
  data: { exitType: pill.id.replace(/^exit_/, '') },
  ...pill,
})

/** Exit pills are not list items: "the last one" must not refer to one. */
export const omitExitPills = (pills?: readonly Option[] | null): Option[] =>
  pills?.filter((pill) => !isExitPill(pill)) ?? []

/** A list is identified by its pills, because a message's id changes when the message is saved. */
export function isSameList(left: readonly Option[] | undefined, right: readonly Option[] | undefined): boolean {
  if (!left || left.length !== right?.length) return false
  return left.every(({ id, label }, index) => id === right[index]?.id && label === right[index].label)
}

/** Keeps only the fields that the router accepts. */
export function toRouterOption(pill: Option): Option {
  const { id, label, sublabel, type, badge, aliases, role, destructive, data } = pill
  return { id, label, sublabel: sublabel ?? undefined, type, badge, aliases, role, destructive, data }
}

export const toHostOption = (option: Option): HostOption => ({ ...option, type: option.type ?? 'option' })

const routedPills = new WeakSet<Option>()

/** Converts a routed selection for the app's pill handler, and marks it so that it is not counted as a click. */
export function toRoutedPill(option: Option): HostOption {
  const pill = toHostOption(option)
  routedPills.add(pill)
  return pill
}

export const isRoutedPill = (pill: Option): boolean => routedPills.has(pill)
