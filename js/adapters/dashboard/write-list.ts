// Updates the app's list state as its own router would, so that it can take over on any turn.
import type { Option } from '../../../wire.js'
import type { HostClarification, HostContext, HostMessage, HostOption, PauseReason } from './host-types.js'
import { NOTES_SCOPE, omitExitPills, toHostOption } from './pills.js'

type Question = Pick<HostMessage, 'id' | 'content'>

const NO_QUESTION: Question = { id: '', content: '' }

/** Ages the app's lists by one turn, and ends its questions that last only one turn. */
export function incrementTurnCounters(ctx: HostContext): void {
  ctx.incrementSnapshotTurn?.()
  ctx.incrementLastOptionsShownTurn?.()
  ctx.incrementWidgetSelectionTurn?.()
  ctx.incrementRepairMemoryTurn?.()
  ctx.incrementFocusLatchTurn?.()
  ctx.clearPendingScopeTypoClarifier?.()
  if (ctx.lastClarification?.type === NOTES_SCOPE) ctx.setLastClarification?.(null)
}

/** Makes `options` the app's active list. */
export function activateOptions(ctx: HostContext, options: Option[], question: Question): void {
  setPendingOptions(ctx, options, question.id)
  ctx.setLastClarification?.(createClarification(options, question))
  ctx.saveLastOptionsShown?.(omitData(options), question.id)
  ctx.clearClarificationSnapshot?.()
  suspendFocusLatch(ctx)
}

/** Moves the app's active list into its snapshot, paused if `reason` is given. Returns whether there was a list. */
export function suspendOptions(ctx: HostContext, reason?: PauseReason): boolean {
  const options = getActiveOptions(ctx)
  const hasOptions = options.length > 0
  setPendingOptions(ctx, [], null)
  ctx.setLastClarification?.(null)
  if (hasOptions)
    ctx.saveClarificationSnapshot?.(createClarification(options, NO_QUESTION), reason !== undefined, reason)
  if (reason === 'stop') clearSelectionMemory(ctx)
  return hasOptions
}

export function recordSelection(ctx: HostContext, selected: Option): void {
  const options = getActiveOptions(ctx)
  if (options.some(({ id }) => id === selected.id)) ctx.setRepairMemory?.(selected.id, omitData(options))
  suspendFocusLatch(ctx)
}

export function clearLists(ctx: HostContext): void {
  suspendOptions(ctx, 'stop')
  ctx.clearClarificationSnapshot?.()
}

/** Makes the app's router read a yes as "stop", and not as a selection. */
export function activateStopQuestion(ctx: HostContext): void {
  if (ctx.lastClarification) ctx.setLastClarification?.({ ...ctx.lastClarification, exitCount: 1 })
}

export function activateNotesQuestion(ctx: HostContext, question: Question): void {
  ctx.setLastClarification?.({
    type: NOTES_SCOPE,
    originalIntent: 'list_open_notes',
    nextAction: 'show_workspace_picker',
    ...getQuestionFields(question),
  })
}

function getActiveOptions({ pendingOptions, lastClarification }: HostContext): Option[] {
  return omitExitPills(pendingOptions?.length ? pendingOptions : lastClarification?.options)
}

function suspendFocusLatch(ctx: HostContext): void {
  if (ctx.focusLatch) ctx.suspendFocusLatch?.()
}

function clearSelectionMemory(ctx: HostContext): void {
  ctx.clearLastOptionsShown?.()
  ctx.clearRepairMemory?.()
  ctx.setNotesScopeFollowUpActive?.(false)
}

function setPendingOptions(ctx: HostContext, options: Option[], messageId: string | null): void {
  ctx.setPendingOptions?.(options.map((option, index) => ({ index: index + 1, ...toHostOption(option) })))
  ctx.setPendingOptionsGraceCount?.(0)
  ctx.setPendingOptionsMessageId?.(messageId)
  ctx.setActiveOptionSetId?.(messageId)
  ctx.clearWidgetSelectionContext?.()
}

function createClarification(options: Option[], question: Question): HostClarification {
  return {
    type: 'option_selection',
    originalIntent: 'select',
    options: omitData(options),
    ...getQuestionFields(question),
  }
}

function getQuestionFields({ id, content }: Question): Omit<HostClarification, 'type' | 'originalIntent'> {
  return { messageId: id, clarificationQuestion: content, timestamp: Date.now(), metaCount: 0 }
}

function omitData(options: Option[]): HostOption[] {
  return options.map(({ id, label, sublabel, type = 'option' }) => ({ id, label, sublabel, type }))
}
