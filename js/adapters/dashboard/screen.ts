// Copies the fields that the router reads, so that the rest of the app's objects never leaves the browser. Each copy is
// an object literal: objects of one shape are much faster to create and to serialize than ones built from a key list.
import type { DashboardContext, RoutingRequest, SessionState, Snapshot, UIContext } from '../../../wire.js'
import type { WidgetItem, WidgetSegment, WidgetSnapshot, WorkspaceContext } from '../../../wire.js'
import type { HostContext, TurnSnapshot, WidgetItemAction } from './host-types.js'

export function readScreen(
  ctx: HostContext,
  turnSnapshot: TurnSnapshot | undefined,
): Pick<RoutingRequest, 'snapshot' | 'uiContext' | 'sessionState'> {
  return {
    snapshot: turnSnapshot ? convertTurnSnapshot(turnSnapshot) : readWidgetRegistry(ctx),
    uiContext: ctx.uiContext && copyUiContext(ctx.uiContext),
    sessionState: readSessionState(ctx),
  }
}

/** Returns a key that changes whenever the user navigates, or opens or closes a drawer. */
export function getLocationKey({ uiContext, sessionState }: HostContext): string {
  const { mode, workspace, dashboard } = uiContext ?? {}
  return JSON.stringify([mode, workspace?.workspaceId, dashboard?.openDrawer?.panelId, sessionState?.lastAction])
}

/** Finds the list that contains `itemId`, preferring the widget of the app's own widget selection. */
export function findWidgetItem(
  ctx: HostContext,
  itemId: string,
): Pick<WidgetItemAction, 'widgetId' | 'segmentId' | 'itemId'> | undefined {
  const matches = (ctx.getVisibleSnapshots?.() ?? []).flatMap(({ widgetId, segments }) =>
    (segments ?? [])
      .filter(({ items }) => items?.some((item) => item.itemId === itemId))
      .map(({ segmentId }) => ({ widgetId, segmentId, itemId })),
  )
  return matches.find(({ widgetId }) => widgetId === ctx.widgetSelectionContext?.widgetId) ?? matches[0]
}

function readWidgetRegistry(ctx: HostContext): Snapshot {
  return { widgets: ctx.getVisibleSnapshots?.()?.map(copyWidget), activeSnapshotWidgetId: ctx.getActiveWidgetId?.() }
}

function convertTurnSnapshot({ openWidgets, activeSnapshotWidgetId }: TurnSnapshot): Snapshot {
  const widgets = openWidgets.map(({ id: widgetId, label: title, panelId, options }) => {
    const items = options.map(({ id, label, sublabel }) => ({ itemId: id, label, sublabel }))
    return { widgetId, title, panelId, segments: [{ segmentId: `${widgetId}:list`, segmentType: 'list', items }] }
  })
  return { widgets, activeSnapshotWidgetId }
}

function copyWidget({ widgetId, title, isVisible, registeredAt, panelId, segments }: WidgetSnapshot): WidgetSnapshot {
  const lists = segments?.filter(({ segmentType }) => segmentType === 'list').map(copySegment)
  return { widgetId, title, isVisible, registeredAt, panelId, segments: lists }
}

function copySegment(segment: WidgetSegment): WidgetSegment {
  const { segmentId, segmentType, listLabel, noun, badgesEnabled, totalCount, items } = segment
  return { segmentId, segmentType, listLabel, noun, badgesEnabled, totalCount, items: items?.map(copyItem) }
}

function copyItem({ itemId, label, sublabel, aliases, badge, badgeVisible }: WidgetItem): WidgetItem {
  return { itemId, label, sublabel, aliases, badge, badgeVisible }
}

function copyUiContext({ mode, dashboard, workspace }: UIContext): UIContext {
  return { mode, dashboard: dashboard && copyDashboard(dashboard), workspace: workspace && copyWorkspace(workspace) }
}

function copyDashboard(dashboard: DashboardContext): DashboardContext {
  const { entryId, entryName, visibleWidgets, openDrawer, widgetStates } = dashboard
  return {
    entryId,
    entryName,
    visibleWidgets: visibleWidgets?.map(({ id, title, type, badge }) => ({ id, title, type, badge })),
    openDrawer: openDrawer && { panelId: openDrawer.panelId, title: openDrawer.title },
    widgetStates: widgetStates && copyWidgetStates(widgetStates),
  }
}

function copyWidgetStates(states: NonNullable<DashboardContext['widgetStates']>): DashboardContext['widgetStates'] {
  const copies: typeof states = {}
  for (const [id, { title, summary, stale }] of Object.entries(states)) copies[id] = { title, summary, stale }
  return copies
}

function copyWorkspace({
  workspaceId,
  workspaceName,
  activeNoteId,
  isStale,
  openNotes,
}: WorkspaceContext): WorkspaceContext {
  const notes = openNotes?.map(({ id, title, active }) => ({ id, title, active }))
  return { workspaceId, workspaceName, activeNoteId, isStale, openNotes: notes }
}

function readSessionState(ctx: HostContext): SessionState {
  const currentEntryId = ctx.currentEntryId ?? ctx.sessionState?.currentEntryId
  const action = ctx.sessionState?.lastAction
  if (!action) return { currentEntryId }
  const { type, timestamp, fromName, toName, workspaceId, workspaceName, entryId, entryName, panelId, panelTitle } =
    action
  return {
    currentEntryId,
    lastAction: {
      type,
      timestamp,
      fromName,
      toName,
      workspaceId,
      workspaceName,
      entryId,
      entryName,
      panelId,
      panelTitle,
    },
  }
}
