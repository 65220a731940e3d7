// Simulates the host app's chat panel. As in React, a ctx holds the values of one render, and a setter's effect is
// visible only in the next.
import { mock } from 'node:test'
import { createRouter } from 'chat-arbiter'
import { createDispatcher } from 'chat-arbiter/client'
import { WorkspaceDatabase } from './workspace-database.mjs'

export const router = createRouter({ model: false })

export const createPill = (name, data) => {
  const id = `ws-${name}`
  return { type: 'workspace', id, label: name, data: { id, name, entryId: 'home', ...data } }
}
export const createPills = (data) => ['Budget', 'Sprint Board', 'Roadmap'].map((name) => createPill(name, data))
export const loadCatalog = () => ({ workspaces: { entry: createPills() } })
export const omitData = (options) => options.map(({ id, label, sublabel, type }) => ({ id, label, sublabel, type }))

/** Returns the first argument of each call of a mock. */
export const getFirstArguments = (fn) => fn.mock.calls.map((call) => call.arguments[0])

const PANELS = [
  { id: 'uuid-recent', title: 'Recent', type: 'recent' },
  { id: 'uuid-d', title: 'Links Panel D', type: 'links_note' },
  { id: 'uuid-e', title: 'Links Panel E', type: 'links_note' },
]

/** As on the app's Home, Recent lists only other entries' workspaces, and more of them in its drawer. */
const RECENT = ['Seeds', 'Compost', 'Invoices', 'Travel']
const LINKS = { D: ['Sketches', 'Sprint Board', 'Onboarding'], E: ['Tax 2025', 'Tax 2026'] }

function createSnapshot(widgetId, title, rows, badge) {
  const items = rows.map(({ id, name }) => ({ itemId: id, label: name, badge, description: 'private' }))
  const segments = [
    { segmentId: 'links', segmentType: 'list', listLabel: title, badgesEnabled: Boolean(badge), items },
    { segmentId: 'about', segmentType: 'context', summary: 'private', currentView: 'list' },
  ]
  return { widgetId, title, isVisible: true, registeredAt: Date.now(), segments }
}

export class SimulatedApp {
  /** The executed actions, in order, such as `open ws-Budget`. */
  executed = []
  /** Each request and result that the dispatcher reported to `onTurn`. */
  turns = []
  errors = []
  widgets = []
  database = new WorkspaceDatabase()
  /** The messages that reached the navigate API. */
  navigateMessages = []
  /** A panel id. Only a drawer that the chat opened sets it. */
  activeWidgetId = null
  legacy = mock.fn(async () => ({ handled: true, tierLabel: 'legacy' }))
  state = {
    messages: [],
    pendingOptions: [],
    activeOptionSetId: null,
    lastClarification: null,
    clarificationSnapshot: null,
    lastOptionsShown: null,
    repairMemory: null,
    widgetSelectionContext: null,
    lastSuggestion: null,
    rejectedSuggestions: [],
    notesScopeFollowUpActive: false,
    sessionState: {},
    uiContext: { mode: 'dashboard', dashboard: { entryId: 'home', entryName: 'Home', visibleWidgets: PANELS } },
  }

  constructor(options = {}) {
    this.options = options
    this.#loadPage()
  }

  #loadPage() {
    this.dispatcher = createDispatcher({
      legacy: this.legacy,
      send: (request) => router.dispatchRouting(request, { loadCatalog }),
      pillOf: (item) => this.database.findPill(item),
      onTurn: (turn) => this.turns.push(turn),
      onError: (error) => this.errors.push(error),
      ...this.options,
    })
  }

  /** Reloads the page a minute later. Only the messages survive. */
  reload() {
    const messages = this.state.messages.map((message) => ({
      ...message,
      timestamp: new Date(message.timestamp - 6e4),
    }))
    this.state = { ...new SimulatedApp().state, messages }
    this.#loadPage()
  }

  get lastMessage() {
    return this.state.messages.at(-1)
  }

  get lastEvents() {
    return this.turns.at(-1).request.events
  }

  setState(changes) {
    this.state = { ...this.state, ...changes }
  }

  print(content, extras) {
    // A test can print the same list twice in one millisecond, which the app cannot.
    const isDuplicate = this.state.messages.some(
      (message) => message.content === content && +message.timestamp === Date.now(),
    )
    this.#addMessage({ role: 'assistant', content, timestamp: new Date(Date.now() + isDuplicate), ...extras })
  }

  /** Makes Links Panel D the active widget, with these links. */
  showLinks(...labels) {
    this.showLinkedRows(...labels.map((name) => this.database.insert(name, { id: `link-${name}` })))
  }

  /** Makes Links Panel D the active widget, with links to these database rows. */
  showLinkedRows(...rows) {
    this.widgets = [createSnapshot('w_links_d', 'Links Panel D', rows)]
    this.activeWidgetId = 'uuid-d'
  }

  /** The usual dashboard: three lists, and no active widget. They stay registered inside a workspace. */
  showTiles() {
    const links = Object.entries(LINKS).map(([badge, labels]) =>
      createSnapshot(
        `w_links_${badge.toLowerCase()}`,
        `Links Panel ${badge}`,
        labels.map((name) => this.database.insert(name)),
        badge,
      ),
    )
    this.widgets = [createSnapshot('w_recent_widget', 'Recent', this.#insertRecent().slice(0, 3)), ...links]
    return this
  }

  /** Opens a tile's drawer, and does not change the active widget's id. */
  doubleClickTile(panelId) {
    const { title, type } = PANELS.find(({ id }) => id === panelId)
    const { uiContext } = this.state
    this.setState({
      uiContext: { ...uiContext, dashboard: { ...uiContext.dashboard, openDrawer: { panelId, title, type } } },
    })
    this.widgets = this.widgets.filter(({ widgetId }) => widgetId !== 'w_recent')
    if (type === 'recent' && this.widgets.length > 0)
      this.widgets.push(createSnapshot('w_recent', 'Recent', this.#insertRecent()))
  }

  /** Simulates a list from the navigate API. */
  showList(options) {
    const storedOptions = omitData(options)
    for (const { type, data } of options) if (type === 'workspace' && data?.name) this.database.insert(data.name, data)
    const timestamp = Date.now()
    this.setState({
      pendingOptions: options.map((option, index) => ({ index: index + 1, ...option })),
      activeOptionSetId: 'assistant-1',
      lastClarification: { type: 'option_selection', originalIntent: 'select', timestamp, options: storedOptions },
      lastOptionsShown: { options: storedOptions, timestamp, turnsSinceShown: 0 },
    })
    this.print('Which one?', { options })
  }

  /** Simulates an answer from the navigate API, which also clears `lastClarification`. */
  answerQuestion() {
    this.setState({ lastClarification: null })
    this.print('Here is the answer.')
  }

  /** Simulates a navigation by the navigate API. */
  navigate() {
    this.setState({ pendingOptions: [], activeOptionSetId: null, lastClarification: null })
    this.print('Done.')
  }

  showSuggestions(...labels) {
    const candidates = labels.map((label) => ({ label, intentName: 'show', primaryAction: 'open' }))
    this.print('Did you mean…', { suggestions: { type: 'confirm_single', candidates } })
    this.setState({ lastSuggestion: { messageId: 'assistant-1', candidates } })
  }

  /** Returns the newest pill with `label`. */
  findPill(label) {
    return this.state.messages.flatMap(({ options }) => options ?? []).findLast((option) => option.label === label)
  }

  click(label) {
    return this.createContext().handleSelectOption(this.findPill(label))
  }

  async send(trimmedInput, overrides) {
    const ctx = { ...this.createContext(), trimmedInput, ...overrides }
    this.#addMessage({ role: 'user', content: trimmedInput, timestamp: new Date() })
    const result = await this.dispatcher.dispatchRouting(ctx)
    const { groundingAction, suggestionAction } = result
    if (groundingAction?.itemId && this.options.opensItemsById) this.#recordAction(`open ${groundingAction.itemId}`)
    else if (groundingAction)
      this.#callNavigateApi(groundingAction.syntheticMessage ?? `open ${groundingAction.itemLabel}`)
    else if (!result.handled) this.#callNavigateApi(result.navigateMessage ?? trimmedInput)
    if (suggestionAction?.type === 'affirm_single') this.#recordAction(`navigate ${suggestionAction.candidate.label}`)
    if (result.handled && ctx.lastSuggestion && !suggestionAction) this.setState({ lastSuggestion: null })
    return result
  }

  createContext() {
    const renderedState = this.state
    const createSetter = (name) => (value) => this.setState({ [name]: value })
    const createClearer = (name) => () => this.setState({ [name]: null })
    const createTurnCounter = (name, field, limit) => () => {
      const turns = this.state[name]?.[field] + 1
      this.setState({ [name]: turns < limit ? { ...this.state[name], [field]: turns } : null })
    }
    return {
      ...renderedState,
      trimmedInput: '',
      currentEntryId: 'home',
      getVisibleSnapshots: () => this.widgets,
      getActiveWidgetId: () => this.activeWidgetId,
      addMessage: (message) => this.#addMessage(message),
      handleSelectOption: this.dispatcher.pillHandler((option) => this.#selectOption(option, renderedState)),
      openPanelDrawer: (panelId) => this.#openDrawer(panelId),
      setPendingOptions: createSetter('pendingOptions'),
      setPendingOptionsMessageId: createSetter('activeOptionSetId'),
      setActiveOptionSetId: createSetter('activeOptionSetId'),
      setLastClarification: createSetter('lastClarification'),
      setLastSuggestion: createSetter('lastSuggestion'),
      setNotesScopeFollowUpActive: createSetter('notesScopeFollowUpActive'),
      addRejectedSuggestions: createSetter('rejectedSuggestions'),
      clearRejectedSuggestions: () => this.setState({ rejectedSuggestions: [] }),
      saveClarificationSnapshot: (...args) => this.#saveSnapshot(...args),
      incrementSnapshotTurn: createTurnCounter('clarificationSnapshot', 'turnsSinceSet', Infinity),
      clearClarificationSnapshot: createClearer('clarificationSnapshot'),
      saveLastOptionsShown: (options) =>
        this.setState({ lastOptionsShown: { options, timestamp: Date.now(), turnsSinceShown: 0 } }),
      incrementLastOptionsShownTurn: createTurnCounter('lastOptionsShown', 'turnsSinceShown', 2),
      clearLastOptionsShown: createClearer('lastOptionsShown'),
      setRepairMemory: (lastChoiceId, lastOptionsShown) =>
        this.setState({ repairMemory: { lastChoiceId, lastOptionsShown, turnsSinceSet: 0 } }),
      incrementRepairMemoryTurn: createTurnCounter('repairMemory', 'turnsSinceSet', 2),
      clearRepairMemory: createClearer('repairMemory'),
      clearWidgetSelectionContext: createClearer('widgetSelectionContext'),
    }
  }

  /** Saving a message gives it a new id. */
  #addMessage(message) {
    const { messages } = this.state
    this.setState({ messages: [...messages, { ...message, id: `saved-${messages.length}` }] })
  }

  #insertRecent() {
    return RECENT.map((name) => this.database.insert(name, { entryId: 'garden' }))
  }

  /** Executes the commands that name a workspace. A test scripts the response to any other message. */
  #callNavigateApi(message) {
    this.navigateMessages.push(message)
    const [, verb, name, newName] = /^(open|rename|delete) (.+?)(?: to (.+))?$/i.exec(message) ?? []
    const row = name && this.database.resolveName(name)
    if (!row) return
    if (verb === 'open') this.#recordAction(`open ${row.id}`)
    if (verb === 'rename' && newName) this.#rename(row.id, newName)
    if (verb === 'delete') this.#askToDelete(row)
  }

  #rename(workspaceId, toName) {
    this.database.rename(workspaceId, toName)
    this.#recordAction(`rename ${workspaceId}`)
    this.setState({
      sessionState: { lastAction: { type: 'rename_workspace', workspaceId, toName, timestamp: Date.now() } },
    })
  }

  #askToDelete(data) {
    this.print('Sure?', { options: [{ type: 'confirm_delete', id: data.id, label: '🗑️ Confirm Delete', data }] })
  }

  #openDrawer(panelId) {
    if (this.state.uiContext.mode === 'workspace') return
    this.executed.push(`drawer ${panelId}`)
    this.doubleClickTile(panelId)
    this.activeWidgetId = panelId
  }

  #saveSnapshot({ options }, paused, pausedReason) {
    this.setState({ clarificationSnapshot: { options, paused, pausedReason, turnsSinceSet: 0, timestamp: Date.now() } })
  }

  #recordAction(action) {
    this.executed.push(action)
    this.print(`Done: ${action}`)
  }

  #selectOption({ type, data }, { lastClarification, notesScopeFollowUpActive }) {
    if (lastClarification?.options && type !== 'exit') this.#saveSnapshot(lastClarification)
    this.setState({ lastClarification: null })
    if (type === 'confirm_delete') return this.#recordAction(`delete ${data.id}`)
    if (type === 'exit') {
      this.setState({ pendingOptions: [], activeOptionSetId: null })
      return this.print(`Left by ${data.exitType}.`)
    }
    if (type === 'panel_drawer') {
      this.#openDrawer(data.panelId)
      return this.print('Opening…')
    }
    if (type === 'entry') return this.#recordAction(`open ${data.dashboardWorkspaceId}`)
    if (type !== 'workspace') return this.print('Unknown option type', { isError: true })
    if (data.pendingNewName) return this.#rename(data.id, data.pendingNewName)
    if (data.pendingDelete) return this.#askToDelete(data)
    // For another entry's workspace, the app reports success and opens nothing.
    if (data.entryId && data.entryId !== 'home') return this.print('Opened.')
    const workspaceId = data.id
    this.#recordAction(`open ${workspaceId}`)
    this.setState({
      uiContext: { mode: 'workspace', workspace: { workspaceId, workspaceName: data.name, isStale: true } },
    })
    this.setState({ sessionState: { lastAction: { type: 'open_workspace', workspaceId, timestamp: Date.now() } } })
    if (notesScopeFollowUpActive) {
      this.setState({ notesScopeFollowUpActive: false })
      this.print(`${data.name} has 1 open note: Plan.`)
    }
  }
}

/** Returns an app in which the user has asked for a list, and the navigate API has shown it. */
export async function createAppWithList(options, pills = createPills()) {
  const app = new SimulatedApp(options)
  await app.send('list workspaces')
  app.showList(pills)
  return app
}
