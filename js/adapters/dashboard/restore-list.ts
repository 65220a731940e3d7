// Reconstructs the current list from the app's state, for a conversation that the router joins midway: after a reload,
// when the flag is turned on, in shadow mode, and in a test.
import type { ChatStanding, Option } from '../../../wire.js'
import type { HostContext, HostMessage } from './host-types.js'
import { getTimeMs } from './message-cursor.js'
import { isConfirmationPill, isSameList, omitExitPills } from './pills.js'
import { createList, hasListItems, type HostList } from './read-list.js'
import { findWidgetItem } from './screen.js'

/** A list in one field of the app's state. `storedAtMs` and `turnCount` refer to when it was stored there. */
interface StoredList {
  options: Option[]
  standing: ChatStanding
  storedAtMs?: number
  turnCount?: number
}

export function restoreList(ctx: HostContext): HostList | undefined {
  const stored = readPendingList(ctx) ?? readSuspendedList(ctx) ?? readListFromHistory(ctx)
  if (!stored) return undefined

  const message = findMessage(ctx, stored.options)
  // Only `pendingOptions` and messages keep a pill's `data`.
  const sources = [omitExitPills(ctx.pendingOptions), omitExitPills(message?.options)]
  const pills = sources.find((source) => isSameList(source, stored.options)) ?? stored.options
  const list = createList(message, pills)

  const { event } = list
  for (const option of event.options) option.data ??= rebuildData(option, ctx)
  event.prompt ??= ctx.lastClarification?.clarificationQuestion
  event.atMs ??= stored.storedAtMs
  event.standing = stored.standing
  event.turnsAgo = stored.turnCount ?? listMessagesAfter(ctx, message).filter(({ role }) => role === 'user').length
  return list
}

/** In the app, a click clears `lastClarification` but not `pendingOptions`. A navigation clears both. */
function readPendingList(ctx: HostContext): StoredList | undefined {
  const pendingOptions = omitExitPills(ctx.pendingOptions)
  const clarifierOptions = omitExitPills(ctx.lastClarification?.options)
  const widgetOptions = ctx.widgetSelectionContext?.options.map((item) => ({ ...item, type: 'widget_option' }))
  const options = [pendingOptions, clarifierOptions, widgetOptions].find((list) => list?.length)
  if (!options) return undefined

  const storedAtMs = ctx.lastClarification?.timestamp ?? ctx.widgetSelectionContext?.timestamp
  const activeList: StoredList = { options, standing: 'active', storedAtMs }
  if (options === widgetOptions || isSameList(clarifierOptions, pendingOptions)) return activeList
  const message = findMessage(ctx, options)
  if (listMessagesAfter(ctx, message).length === 0) return activeList

  const snapshot = readSnapshot(ctx)
  const isInSnapshot = isSameList(snapshot?.options, options) && (snapshot?.storedAtMs ?? 0) >= getTimeMs(message)
  return isInSnapshot ? snapshot : { options, standing: 'suspended', storedAtMs }
}

/** Returns the newer of `clarificationSnapshot` and `lastOptionsShown`, which falls back to `scopeCueRecoveryMemory`. */
function readSuspendedList(ctx: HostContext): StoredList | undefined {
  const snapshot = readSnapshot(ctx)
  const lastShown = ctx.lastOptionsShown ?? ctx.scopeCueRecoveryMemory
  const options = omitExitPills(lastShown?.options)
  if (!lastShown || options.length === 0 || isSameList(options, snapshot?.options)) return snapshot
  if (snapshot && (snapshot.storedAtMs ?? 0) >= lastShown.timestamp) return snapshot
  const turnCount = ctx.lastOptionsShown?.turnsSinceShown
  return { options, standing: 'demoted', storedAtMs: lastShown.timestamp, turnCount }
}

function readSnapshot({ clarificationSnapshot: snapshot }: HostContext): StoredList | undefined {
  const options = omitExitPills(snapshot?.options)
  if (!snapshot || options.length === 0) return undefined
  const pausedStanding = snapshot.pausedReason === 'stop' ? 'stopped' : 'suspended'
  const standing = snapshot.paused ? pausedStanding : 'demoted'
  return { options, standing, storedAtMs: snapshot.timestamp, turnCount: snapshot.turnsSinceSet }
}

/** After a reload only the messages remain. They do not record whether a confirmation was answered, so it is skipped. */
function readListFromHistory({ messages }: HostContext): StoredList | undefined {
  const message = messages.findLast(hasListItems)
  if (!message || message.options?.some(isConfirmationPill)) return undefined
  return { options: omitExitPills(message.options), standing: message === messages.at(-1) ? 'suspended' : 'demoted' }
}

function findMessage({ messages }: HostContext, options: Option[]): HostMessage | undefined {
  return messages.findLast((message) => message.options && isSameList(omitExitPills(message.options), options))
}

function listMessagesAfter({ messages }: HostContext, message: HostMessage | undefined): HostMessage[] {
  return message ? messages.slice(messages.lastIndexOf(message) + 1) : []
}

/** Rebuilds the `data` that the app's pill handler reads. The result can open the item, but not rename or delete it. */
function rebuildData({ id, label, type }: Option, ctx: HostContext): unknown {
  switch (type) {
    case 'panel_drawer':
      return { panelId: id, panelTitle: label }
    case 'workspace':
    case 'entry':
      return { id, name: label }
    case 'note':
      return { id, noteId: id, title: label }
    case 'doc':
      return { docSlug: id }
    case 'widget_option':
      return findWidgetItem(ctx, id)
    default:
      return undefined
  }
}
