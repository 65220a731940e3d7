// The subset of the app's types that the dispatcher uses. Callbacks are declared as methods, whose parameters are
// bivariant, so that the app's narrower types are assignable.
import type { Decision, Option, SessionState, UIContext, WidgetSnapshot } from '../../../wire.js'

/** A pill. Only `pendingOptions` and messages keep its `data`. */
export interface HostOption extends Option {
  type: string
}

/** A command that the app offers after a typo. */
export interface SuggestionCandidate {
  label: string
}

/** A message in the chat. */
export interface HostMessage {
  id: string
  role: string
  content: string
  timestamp: Date
  isError?: boolean
  options?: HostOption[]
  /** Nouns for the pills' items: `['email', 'message']`. */
  noun?: string[]
  /** Widgets do not compete with these pills. Default: whether one of them confirms, renames or deletes. */
  modal?: boolean
  /** Several of the pills may be selected. */
  multiple?: boolean
  suggestions?: { type: string; candidates: SuggestionCandidate[] }
}

/** The app's pending question. */
export interface HostClarification {
  type: string
  originalIntent: string
  messageId: string
  timestamp: number
  options?: HostOption[]
  nextAction?: string
  clarificationQuestion?: string
  metaCount?: number
  exitCount?: number
}

/** Why the app's list is paused. */
export type PauseReason = 'stop' | 'interrupt'

/** A list that the app retains after it stops being active. */
export interface KeptList {
  options: HostOption[]
  timestamp: number
}

/** The app's `ctx`. Its data fields are from the start of the turn: a setter's effect is visible in the next turn. */
export interface HostContext {
  trimmedInput: string
  /** Excludes the message that is being routed. */
  messages: HostMessage[]
  addMessage(message: HostMessage): void
  handleSelectOption(option: HostOption): unknown
  openPanelDrawer(panelId: string, panelTitle: string): unknown

  /** Sends text as the user's next message, after this turn ends. */
  sendMessage?(text: string): unknown
  /** Returns the current `ctx`, for an app in which the user can type or click during a turn. */
  current?(): HostContext
  /** Receives the selection from a `multiple` list. Without it, `handleSelectOption` is called for each option. */
  handleSelectOptions?(options: HostOption[]): unknown
  /** Runs a command that the router's settings declare. */
  handleCommand?(command: Command): unknown
  /** The user's language, when it is not the dispatcher's `locale`. */
  locale?: string
  /** Identifies the user's message. A second turn with the same id is ignored. */
  messageId?: string

  currentEntryId?: string | null
  uiContext?: UIContext | null
  sessionState?: SessionState | null
  getVisibleSnapshots?(): WidgetSnapshot[]
  getActiveWidgetId?(): string | null

  pendingOptions?: HostOption[]
  setPendingOptions?(options: (HostOption & { index: number })[]): void
  setPendingOptionsGraceCount?(count: number): void
  setPendingOptionsMessageId?(messageId: string | null): void
  setActiveOptionSetId?(messageId: string | null): void
  lastClarification?: HostClarification | null
  setLastClarification?(clarification: HostClarification | null): void

  clarificationSnapshot?: (KeptList & { turnsSinceSet: number; paused?: boolean; pausedReason?: PauseReason }) | null
  saveClarificationSnapshot?(clarification: HostClarification, paused?: boolean, reason?: PauseReason): void
  incrementSnapshotTurn?(): void
  clearClarificationSnapshot?(): void
  lastOptionsShown?: (KeptList & { turnsSinceShown: number }) | null
  saveLastOptionsShown?(options: HostOption[], messageId: string): void
  incrementLastOptionsShownTurn?(): void
  clearLastOptionsShown?(): void
  widgetSelectionContext?: {
    widgetId: string
    options: Omit<HostOption, 'type'>[]
    timestamp: number
  } | null
  incrementWidgetSelectionTurn?(): void
  clearWidgetSelectionContext?(): void
  setRepairMemory?(selectedId: string, options: HostOption[]): void
  incrementRepairMemoryTurn?(): void
  clearRepairMemory?(): void
  focusLatch?: object | null
  incrementFocusLatchTurn?(): void
  suspendFocusLatch?(): void
  scopeCueRecoveryMemory?: KeptList | null
  clearPendingScopeTypoClarifier?(): void

  lastSuggestion?: { candidates: SuggestionCandidate[] } | null
  setLastSuggestion?(suggestion: null): void
  addRejectedSuggestions?(labels: string[]): void
  clearRejectedSuggestions?(): void

  /** An app with this callback lists a selected workspace's notes itself. Otherwise `report` lists them. */
  setNotesScopeFollowUpActive?(active: boolean): void
}

/** A declared command, with its targets. */
export type Command = Extract<Decision, { type: 'command' }>

/** An action on a widget's item. */
export type WidgetItemAction = Extract<Decision, { type: 'execute_widget_item' }>

/** An action that the call site executes. */
export type GroundingAction = Extract<Decision, { type: 'execute_widget_item' | 'execute_referent' }>

/** The outcome of a typo suggestion. The call site executes `affirm_single`. */
export type SuggestionAction =
  | { type: 'affirm_single'; candidate: SuggestionCandidate }
  | { type: 'affirm_multiple'; candidates: SuggestionCandidate[] }
  | { type: 'reject'; rejectedLabels: string[]; alternativesMessage: string }

/** The decision to leave a message to the app. */
export type Pass = Extract<Decision, { type: 'pass' }>

/** The result of the app's own router. */
export interface HostResult {
  /** When false, the call site sends the message to the navigate API. */
  handled: boolean
  handledByTier?: number
  tierLabel?: string
  clarificationCleared: boolean
  isNewQuestionOrCommandDetected: boolean
  classifierCalled: boolean
  classifierTimeout: boolean
  classifierError: boolean
  isFollowUp: boolean
  groundingAction?:
    | Extract<GroundingAction, { type: 'execute_referent' }>
    | (Omit<WidgetItemAction, 'segmentId'> & { segmentId?: string })
  suggestionAction?: SuggestionAction
}

/** The fields that a pass adds to the result. All are absent when `legacy` ran. */
export interface PassFields {
  /** The text for the navigate API: the message as typed, or the remainder of a selection. */
  navigateMessage?: string
  /** When true, a `select_option` from the navigate API must not run. */
  refuseSelection?: boolean
  /** The decision itself, for `shouldApplyTypoFallback`. */
  pass?: Pass
}

/** The result of the app's `buildTurnSnapshot`. */
export interface TurnSnapshot {
  openWidgets: { id: string; label: string; panelId?: string; options: Omit<HostOption, 'type'>[] }[]
  activeSnapshotWidgetId?: string | null
}
