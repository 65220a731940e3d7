import type { HostEvent, Option, Panel, RoutingRequest, RoutingResult, WidgetSnapshot } from '../../wire.js'
import type { ConversationSetup, Screen, ScriptedList, ScriptedOption } from './schema.js'

/** A widget's id is this prefix and its title. */
export const WIDGET_ID_PREFIX = 'w_'

const DEFAULT_START_TIME = '2027-01-01T00:00:00Z'
const STALE_SNAPSHOT_AGE_MS = 10 * 60_000

/** Simulates the app for a conversation file: its screen, its clock, its options and the routing state. */
export class HostSimulator {
  private screen: Screen
  private readonly locale: string | undefined
  private nowMs: number
  private state: RoutingResult['state'] | undefined
  private events: HostEvent[] = []
  /** Every option that has been shown, newest first. */
  private readonly options: Option[] = []

  constructor({ screen = {}, locale, now = DEFAULT_START_TIME }: Pick<ConversationSetup, 'screen' | 'locale' | 'now'>) {
    this.screen = screen
    this.locale = locale
    this.nowMs = Date.parse(now)
  }

  get optionLabels(): string[] {
    return this.options.map(({ label }) => label)
  }

  get listTitles(): string[] {
    return Object.keys(this.screen.lists ?? {})
  }

  /** Replaces the keys that `changes` has. Setting either `focus` or `activeId` clears the other. */
  updateScreen(changes: Screen): void {
    const changesFocus = 'focus' in changes || 'activeId' in changes
    this.screen = { ...this.screen, ...(changesFocus && { focus: null, activeId: null }), ...changes }
  }

  advanceClock(seconds: number): void {
    this.nowMs += seconds * 1000
  }

  addAssistantMessage(text: string): void {
    this.events.push({ type: 'assistant_message', text })
  }

  showOptions(scriptedOptions: ScriptedOption[], { prompt, noun, modal, multiple }: ScriptedList = {}): void {
    const options = assignIds(scriptedOptions)
    this.options.unshift(...options)
    this.events.push({ type: 'options_shown', options, prompt, noun, modal, multiple, atMs: this.nowMs })
  }

  /** Clicks the newest option with `label`. Returns false if no such option has been shown. */
  clickOption(label: string): boolean {
    const option = this.options.find((candidate) => candidate.label.normalize() === label.normalize())
    if (option) this.events.push({ type: 'option_clicked', optionId: option.id })
    return option !== undefined
  }

  createRequest(input: string | null): RoutingRequest {
    const { uiContext, sessionState, catalog, focus, activeId } = this.screen
    const activeSnapshotWidgetId = activeId ?? (focus ? WIDGET_ID_PREFIX + focus : null)
    return {
      input,
      state: this.state,
      events: this.events,
      snapshot: { widgets: this.createWidgets(), activeSnapshotWidgetId },
      uiContext: uiContext ?? this.createUiContext(),
      sessionState,
      catalog,
      nowMs: this.nowMs,
      locale: this.locale,
    }
  }

  applyResult({ state, decision }: RoutingResult): void {
    this.state = state
    this.events = []
    if (decision.type === 'clarify') this.options.unshift(...decision.options)
  }

  private createUiContext(): RoutingRequest['uiContext'] {
    const visibleWidgets = listPanels(this.screen)
    const drawer = visibleWidgets.find(({ title }) => title === this.screen.drawer)
    const openDrawer = drawer && { panelId: drawer.id, title: drawer.title }
    return visibleWidgets.length > 0 ? { mode: 'dashboard', dashboard: { visibleWidgets, openDrawer } } : null
  }

  private createWidgets(): WidgetSnapshot[] {
    return Object.entries(this.screen.lists ?? {}).map(([title, scriptedItems]) => {
      const items = assignIds(scriptedItems).map(({ id, ...item }) => ({ itemId: id, ...item }))
      const totalCount = this.screen.partial?.includes(title) ? items.length + 1 : undefined
      return {
        widgetId: WIDGET_ID_PREFIX + title,
        title,
        registeredAt: this.nowMs - (this.screen.stale?.includes(title) ? STALE_SNAPSHOT_AGE_MS : 0),
        segments: [{ segmentId: 'list', segmentType: 'list', items, totalCount }],
      }
    })
  }
}

/** Returns the visible panels: `screen.panels`, and one for each list that has no panel there. */
export function listPanels(screen: Screen): (Panel & { title: string })[] {
  const declaredPanels = (screen.panels ?? []).map((panel) => (typeof panel === 'string' ? { title: panel } : panel))
  const impliedPanels = Object.keys(screen.lists ?? {})
    .filter((title) => !declaredPanels.some((panel) => panel.title === title))
    .map((title) => ({ title }))
  return [...declaredPanels, ...impliedPanels].map((panel, index) => ({ id: `panel-${index + 1}`, ...panel }))
}

/** The default id is the label, so an item keeps its id when its list changes. Duplicates are numbered. */
function assignIds(scriptedOptions: ScriptedOption[]): Option[] {
  const labelCounts = new Map<string, number>()
  return scriptedOptions.map((entry) => {
    const option = typeof entry === 'string' ? { label: entry } : entry
    const count = (labelCounts.get(option.label) ?? 0) + 1
    labelCounts.set(option.label, count)
    return { id: count === 1 ? option.label : `${option.label} (${count})`, ...option }
  })
}
