// The app's navigate API resolves a name by substring within the current entry, so a label that is sent there can
// match a different workspace. This module replaces labels with pills, which the app executes by id.
import type { Decision, Option, Target, TargetAction } from '../../../wire.js'
import { toGroundingAction } from '../../conversation/option-decision.js'
import type { HostContext, Pass, WidgetItemAction } from './host-types.js'
import type { ResolvedOptions, ItemPill } from './options.js'
import { findWidgetItem } from './screen.js'

/** A decision in the form in which the app can execute it. */
export type HostDecision =
  | Decision
  /** A `workspace` pill that renames its workspace, or asks to delete it. */
  | { type: 'modify_workspace'; pill: Option }
  /** The app has no way to act on the item by id. `pass` is set when the message is a command. */
  | { type: 'unsupported'; label: string; pass?: Pass; remainder?: string }
  | { type: 'missing_name' }

type ItemReference = Pick<Target, 'id' | 'label' | 'widgetId' | 'segmentId'>
type LookupOptions<Context extends HostContext> = Pick<
  ResolvedOptions<Context>,
  'pillOf' | 'opensItemsById' | 'onError'
>

/** Translates `decision` for the app. Returns a promise only when an item's pill has to be looked up. */
export function toHostDecision<Context extends HostContext>(
  decision: Decision,
  ctx: Context,
  options: LookupOptions<Context>,
): HostDecision | Promise<HostDecision> {
  switch (decision.type) {
    case 'clarify':
      return options.pillOf && decision.options.some(isWidgetOption)
        ? resolveClarifier(decision, ctx, options)
        : decision
    case 'select_option': {
      const item = toGroundingAction(decision.option)
      return item?.type === 'execute_widget_item'
        ? resolveWidgetItem({ ...item, remainder: decision.remainder }, decision.option, ctx, options)
        : decision
    }
    case 'execute_widget_item':
      return resolveWidgetItem(decision, { id: decision.itemId, label: decision.itemLabel }, ctx, options)
    case 'execute_referent':
      return resolveReferent(decision, ctx, options)
    case 'pass':
      return decision.target ? resolveCommand(decision, decision.target, ctx, options) : decision
    default:
      return decision
  }
}

const isWidgetOption = ({ type }: Option): boolean => type === 'widget_option'

/** Each option keeps its `id`, by which the router identifies a click. */
async function resolveClarifier<Context extends HostContext>(
  clarifier: Extract<Decision, { type: 'clarify' }>,
  ctx: Context,
  options: LookupOptions<Context>,
): Promise<Decision> {
  const pills = clarifier.options.map(async (option) => {
    const item = toGroundingAction(option)
    return item?.type === 'execute_widget_item' ? { ...option, ...(await lookUpPill(item, ctx, options)) } : option
  })
  return { ...clarifier, options: await Promise.all(pills) }
}

async function resolveWidgetItem<Context extends HostContext>(
  item: WidgetItemAction,
  option: Option,
  ctx: Context,
  options: LookupOptions<Context>,
): Promise<HostDecision> {
  const { itemLabel: label, remainder } = item
  const pill = await lookUpPill(item, ctx, options)
  if (pill) return { type: 'select_option', option: { ...option, ...pill }, remainder }
  if (options.opensItemsById) return isWidgetOption(option) ? { type: 'select_option', option, remainder } : item
  if (!options.pillOf)
    options.onError(new Error("a widget's item was selected, but neither pillOf nor opensItemsById is set"))
  return { type: 'unsupported', label, remainder }
}

/** A referent from another entry is always a widget's item, since the chat reaches no other workspace there. */
async function resolveReferent<Context extends HostContext>(
  referent: Extract<Decision, { type: 'execute_referent' }>,
  ctx: Context,
  options: LookupOptions<Context>,
): Promise<Decision> {
  const { candidateId: id, candidateLabel: label } = referent
  const item = toItemAction({ id, label }, 'open', ctx)
  const pill = item && (await lookUpPill(item, ctx, options))
  return pill ? { type: 'select_option', option: { id, label, ...pill } } : referent
}

async function resolveCommand<Context extends HostContext>(
  pass: Pass,
  target: Target,
  ctx: Context,
  options: LookupOptions<Context>,
): Promise<HostDecision> {
  const { id, label, action, newName } = target
  if (!action || target.source === 'panel') {
    return isSafeToPass(target, ctx.trimmedInput) ? pass : { type: 'unsupported', label, pass }
  }

  const pill = await findTargetPill(target, action, ctx, options)
  if (pill?.type !== 'workspace') return { type: 'unsupported', label, pass }
  if (action === 'rename' && !newName) return { type: 'missing_name' }
  return { type: 'modify_workspace', pill: { type: 'workspace', id, label, data: toPillData(target, pill) } }
}

/**
 * Whether `input` may go to the navigate API: the user typed the label, so nothing is rewritten. A widget's item may be
 * in another entry, so its label must also end the message, or the navigate model could read the rest as a new name.
 */
function isSafeToPass({ message, label, source }: Target, input: string): boolean {
  if (message.toLowerCase() !== input.toLowerCase()) return false
  return source !== 'widget' || message.replace(/[.!?]+$/, '').endsWith(label)
}

async function findTargetPill<Context extends HostContext>(
  target: Target,
  action: TargetAction,
  ctx: Context,
  options: LookupOptions<Context>,
): Promise<Partial<ItemPill> | undefined> {
  if (target.source === 'referent') {
    return target.id === ctx.sessionState?.lastAction?.workspaceId ? { type: 'workspace' } : undefined
  }
  const pill = target.source === 'chat' ? findChatPill(target, ctx) : undefined
  if (pill && !isWidgetOption(pill)) return pill
  const item = toItemAction(target, action, ctx)
  return item && lookUpPill(item, ctx, options)
}

/** Only `pendingOptions` and messages keep a pill's `data`, so they are searched first. */
function findChatPill({ id, label }: Target, ctx: HostContext): Option | undefined {
  const storedLists = [ctx.lastClarification, ctx.clarificationSnapshot, ctx.lastOptionsShown]
  return [...storedLists, ...ctx.messages, { options: ctx.pendingOptions }]
    .flatMap((list) => list?.options ?? [])
    .findLast((pill) => pill.id === id && pill.label === label)
}

/** A pill from a rename or delete list already carries an operation, which must not be executed as well. */
function toPillData({ id, label, action, newName }: Target, pill: Partial<ItemPill>): object {
  const { pendingDelete: _delete, pendingNewName: _name, ...workspace } = (pill.data ?? {}) as Record<string, unknown>
  const pending = action === 'delete' ? { pendingDelete: true } : { pendingNewName: newName }
  return { id, name: label, ...workspace, ...pending }
}

function toItemAction(target: ItemReference, action: string, ctx: HostContext): WidgetItemAction | undefined {
  const { id: itemId, label: itemLabel, widgetId, segmentId } = target
  const list = widgetId !== undefined && segmentId !== undefined ? { widgetId, segmentId } : findWidgetItem(ctx, itemId)
  return list && { type: 'execute_widget_item', ...list, itemId, itemLabel, action }
}

async function lookUpPill<Context extends HostContext>(
  item: WidgetItemAction,
  ctx: Context,
  { pillOf, onError }: LookupOptions<Context>,
): Promise<ItemPill | undefined> {
  try {
    const pill = await pillOf?.(item, ctx)
    return pill && { type: pill.type, data: pill.data }
  } catch (error) {
    onError(error)
    return undefined
  }
}
