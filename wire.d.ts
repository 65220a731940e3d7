// Generated from the Rust types by `npm run types`. Do not edit.

/** A message, with everything that it could refer to. */
export type RoutingRequest = {
  /** The user's message. Absent when the app only reports events. */
  input?: string | null
  /** The last result's state, unchanged. */
  state?: RoutingState | null
  /** What the app did since the last call. Applied in order, before the input. */
  events?: Array<HostEvent> | null
  snapshot?: Snapshot | null
  uiContext?: UIContext | null
  sessionState?: SessionState | null
  catalog?: Catalog | null
  /** The caller's clock. Defaults to `snapshot.capturedAtMs`, then to `Date.now()`. */
  nowMs?: number | null
  /** The user's language, such as `es` or `es-MX`. Defaults to the router's `locale`. */
  locale?: string | null
  /** Identifies the message. A repeated id gives a pass with the reason `duplicate`, which the app ignores. */
  messageId?: string | null
  /** True when the message was sent before the newest list or question became visible, so that it cannot answer it. */
  precedesQuestion?: boolean | null
  /** Asks for the result's `explanation`. */
  explain?: boolean | null
}

/** Plain JSON. Send it back unchanged with the next request. */
export type RoutingState = { readonly v: number }

/** An option in the chat, which the app shows as a button. */
export type Option = {
  id: string
  label: string
  sublabel?: string
  /** The app's own type. One that starts with `confirm_` is destructive. */
  type?: string
  badge?: string
  /** Other names for this option. */
  aliases?: Array<string>
  /** Whether a yes or a no selects it. By default it is inferred from a label such as "Yes, publish it" or "Cancel". */
  role?: OptionRole
  /**
   * Executes only on explicit consent or a bare reference, in the next message and within 5 minutes.
   * By default it is inferred from a removal verb in the label.
   */
  destructive?: boolean
  /** Returned unchanged, and never sent to a model. */
  data?: unknown
}

/** The status of the chat's list, which decides whether a reference to it executes. */
export type ChatStanding = 'active' | 'suspended' | 'demoted' | 'stopped'

/** Something that the app did outside the router. */
export type HostEvent =
  | {
      type: 'options_shown'
      options: Array<Option>
      /** The question that these options answer. */
      prompt?: string
      /** Nouns for the options: `['email', 'message']`. */
      noun?: Array<string>
      /** The list must be answered or left, so widgets do not compete with it. Default: whether an option is destructive. */
      modal?: boolean
      /** Several options may be selected. The decision is then always `select_options`. */
      multiple?: boolean
      /** When it was shown. Defaults to now. */
      atMs?: number
      /** Defaults to `active`. */
      standing?: ChatStanding
      /** How many messages the user has sent since it took that standing. Defaults to 0. */
      turnsAgo?: number
    }
  | {
      type: 'option_clicked'
      optionId: string
      /** True when the app has not executed the option yet, and will do so only if the decision is a pass. */
      deferred?: boolean
    }
  | { type: 'options_cleared' }
  | { type: 'assistant_message'; text: string }
  | { type: 'message_dropped' }
  | { type: 'reset' }

/** The widgets on screen at the moment of the message. */
export type Snapshot = {
  widgets?: Array<WidgetSnapshot> | null
  /** The widget in focus: its `widgetId`, its `panelId`, or its id in `visibleWidgets`. */
  activeSnapshotWidgetId?: string | null
  capturedAtMs?: number | null
  /** Copied into the trace, and used for nothing else. */
  uiSnapshotId?: string | null
}

/** The panels and workspaces in the app's database, including those that are not on screen. */
export type Catalog = { panels?: Array<Panel> | null; workspaces?: Workspaces | null }

/** Workspaces to offer when the user asks about notes on the dashboard. */
export type Workspaces = {
  /** The current entry's. Offered first. */
  entry?: Array<Option> | null
  /** Offered when the entry has none. */
  recent?: Array<Option> | null
  /** Offered only when there is no current entry. */
  all?: Array<Option> | null
}

/** The part of the catalog that a turn requires. */
export type CatalogPart = 'panels' | 'workspaces'

/** The argument of `loadCatalog`. */
export type CatalogRequest = {
  part: CatalogPart
  /** The entry that the user is in, as the request states it. */
  entryId?: string
}

/** The decision on a message, the state to send with the next one, and how it was reached. */
export type RoutingResult = {
  /** False exactly when the decision is a pass. */
  handled: boolean
  handledByTier?: number
  /** The rule that decided. */
  tierLabel: string
  decision: Decision
  provenance: Provenance
  state: RoutingState
  /** Ids and counts; never the user's text. */
  trace: Array<TraceEvent>
  /** Only when the request has `explain`, because it holds the user's text. */
  explanation?: Explanation
}

/** Whether a model made the decision. */
export type Provenance = 'deterministic' | 'llm'

/** What the app should do about a message. */
export type Decision =
  | {
      type: 'select_option'
      option: Option
      /** The rest of the message as typed, for the app to handle next. */
      remainder?: string
    }
  | { type: 'select_options'; options: Array<Option> }
  | {
      type: 'command'
      name: string
      /** In the list's order. There is at least one. */
      targets: Array<CommandTarget>
      /** What follows the targets, as typed, for a command that takes `text`. */
      rest?: string
    }
  | {
      type: 'execute_widget_item'
      widgetId: string
      segmentId: string
      itemId: string
      itemLabel: string
      action: string
      /** The rest of the message as typed, for the app to handle next. */
      remainder?: string
    }
  | {
      type: 'execute_referent'
      syntheticMessage: string
      candidateId: string
      candidateLabel: string
      actionHint?: string
    }
  | {
      type: 'open_panel'
      panelId: string
      panelTitle: string
      /** What to tell the user. */
      message: string
      /** The rest of the message as typed, for the app to handle next. */
      remainder?: string
    }
  | {
      type: 'clarify'
      reason: ClarifyReason
      message: string
      options: Array<Option>
      /** True when the previous decision asked the same question. */
      repeated?: boolean
    }
  | { type: 'reply'; reason: ReplyReason; message: string }
  | {
      type: 'pass'
      reason: PassReason
      /** Whether the app may answer with a "Did you mean…" for one of its commands. */
      allowTypoFallback: boolean
      /** The chat's active options, for the app's own model. Absent for a modal list, from which no model may select. */
      pendingOptions?: Array<Option>
      /** The router's unanswered question. */
      clarification?: Clarification
      /** The item that a command is about. */
      target?: Target
      /** With the reason `correction`: what the user meant in the previous list, if that is certain. */
      correction?: Correction
    }

/** Why the user is asked. */
export type ClarifyReason =
  | 'which_source'
  | 'which_list'
  | 'which_item'
  | 'which_first'
  | 'which_instead'
  | 'which_panel'
  | 'which_workspace'
  | 'confirm_item'
  | 'confirm_stop'
  | 'out_of_range'
  | 'options_again'
  | 'notes_scope'
  | 'missing_slot'
  | 'which_target'
  | 'confirm_command'
  | 'unclear_selection'

/** Why the user is told something. */
export type ReplyReason =
  | 'stopped'
  | 'declined'
  | 'list_closed'
  | 'list_expired'
  | 'answered'
  | 'no_earlier_options'
  | 'no_such_list'
  | 'nothing_left'
  | 'item_gone'
  | 'no_workspaces'
  | 'visible_widgets'
  | 'open_panel'
  | 'open_notes'
  | 'active_note'
  | 'last_action'
  | 'in_list'
  | 'location'
  | 'not_here'

/** Why a message is left to the app. */
export type PassReason = 'question' | 'command' | 'unmatched' | 'no_input' | 'correction' | 'duplicate' | 'disabled'

/** A question that the user has not answered yet. */
export type Clarification = { reason: ClarifyReason; message: string }

/** The item that a passed command is about. */
export type Target = {
  id: string
  label: string
  source: Source
  /** Present for a widget's item, whose `id` is unique only within its list. */
  widgetId?: string
  segmentId?: string
  /** The message with the label in place of the reference: "delete the second one" as "delete Sprint Board". */
  message: string
  /** Present when the whole command is one of these actions, which the app can then execute by `id`. */
  action?: TargetAction
  /** The new name of a `rename`, as typed. */
  newName?: string
}

/** What a passed command does to its target. */
export type TargetAction = 'delete' | 'rename'

/** The answer that the user meant to give to the previous list. Nothing has executed it. */
export type Correction = { option: Option }

/** Where an item comes from. */
export type Source = 'chat' | 'widget' | 'panel' | 'referent'

/** One step of a turn. */
export type TraceEvent =
  | {
      event: 'selection_input_classified'
      selectionLike: boolean
      /** `question`, `request`, `yes`, `no`, `stop`, `return`, `repair` or `statement`. */
      act: string
      /** The name of the sentence pattern that determined the act. */
      pattern?: string
      /** Why unparsed words prevent execution, such as `negation` or `condition`. */
      veto?: string
      /** `open`, `choose` or `other`. */
      verb?: string
      /** `position`, `letter`, `name`, `pronoun` or `several`. */
      reference?: string
      negated?: boolean
    }
  | { event: 'selection_context_candidates_built'; lists: Array<ListTrace>; uiSnapshotId?: string }
  | { event: 'selection_scope_cue_applied'; source: Source }
  | { event: 'selection_dual_source_llm_attempt'; candidates: number }
  | { event: 'selection_dual_source_llm_result'; selected: boolean }
  | { event: 'selection_grounded_source_clarifier'; pills: number }
  | { event: 'selection_command_escape' }
  | { event: 'grounding_set_built'; type: Source; size: number }
  | { event: 'grounding_deterministic_select'; candidateId: string; resolvedBy: string }
  | { event: 'grounding_deterministic_select_no_executable' }
  | { event: 'grounding_llm_called'; candidates: number; model?: string }
  | { event: 'grounding_llm_error'; cause: string }
  | { event: 'grounding_llm_timeout' }
  | { event: 'grounding_llm_select'; candidateId: string; confidence: number }
  | { event: 'grounding_llm_need_more_info' }
  | { event: 'grounding_llm_referent_resolve'; candidateId: string }
  | { event: 'multi_list_ambiguity_prompt_shown'; lists: number }
  | { event: 'grounding_missing_slot' }

/** A list, as the trace shows it. */
export type ListTrace = {
  /** Absent for the chat's list. */
  widgetId?: string
  standing: Standing
  size: number
}

/** The status of a list. The first four apply to the chat's list, and the others to a widget's. */
export type Standing = 'active' | 'suspended' | 'demoted' | 'stopped' | 'focused' | 'unfocused' | 'stale'

/** A panel's name, and the panels that it could mean. */
export type PanelRequest = {
  /** A title, a known name, a type or a slug such as `quick-links-d`. */
  name: string
  visibleWidgets?: Array<Panel> | null
  /** The dashboard's rows from the database. */
  panels?: Array<Panel> | null
}

/** The result of `resolvePanel`. */
export type PanelResolution =
  | { action: 'open_panel_drawer'; panelId: string; panelTitle: string }
  | { action: 'select'; message: string; options: Array<Option> }
  | { action: 'not_found'; message: string }

/** A description of the screen for the app's own model. */
export type ScreenDescription = {
  /** By instance id: `dashboard-{entryId}` and `workspace-{workspaceId}`. */
  widgetStates: Record<string, WidgetState>
  /** Text for the system prompt. */
  prompt: string
}

/** The dashboard's or the workspace's state, in the form in which widgets report theirs. */
export type WidgetState = {
  widgetId: string
  instanceId: string
  title: string
  summary: string
  /** True while a workspace is still loading. */
  stale: boolean
}

/** A picker's whole input. */
export type PickRequest = {
  /** The user's message. */
  userInput: string
  /** The only items that may be selected. */
  candidates: Array<PickCandidate>
}

/** An item that a picker may select. */
export type PickCandidate = {
  /** Unique within the request. */
  id: string
  /** What the user sees. */
  label: string
  /** What the user sees beside the label. */
  sublabel?: string
  /** Such as `option`, `widget_option` or `referent`. */
  type?: string
  /** The action that selecting it executes. */
  actionHint?: string
  /** `chat`, or the title of the widget that shows it. */
  source?: string
  /** Its position in its own list, counted from 1. */
  position?: number
  /** True for the item that the user selected last. */
  lastPicked?: boolean
}

/** Whether a picker selected a candidate. */
export type PickDecision = 'select' | 'need_more_info'

/** A picker's answer. */
export type PickAnswer = {
  /** Whether it selected a candidate. */
  decision: PickDecision
  /** The candidate's id, when it selected one. */
  choiceId: string | null
  /** From 0 to 1. */
  confidence: number
}

/** The limits, names and wording that routing works with. */
export type Settings = {
  /** How long the chat's list and the router's questions remain valid. Default: 30 minutes. */
  listTtlMs: number
  /** How long a widget's snapshot stays fresh. Default: 60 seconds. */
  snapshotTtlMs: number
  /** How long "it" can mean the last action. Default: 30 minutes. */
  referentTtlMs: number
  /** For how many messages a suspended, used or filtered list still applies, and a selection can be corrected. Default: 2. */
  graceTurns: number
  /** The maximum number of list items in a model request or a clarifier. Default: 12. */
  maxCandidates: number
  /** The maximum number of referents in a model request or a clarifier. Default: 5. */
  maxReferents: number
  /** More verbs that start one of the app's commands, beside the built-in ones. */
  commandVerbs: Array<string>
  /** The app's own commands, by name. Each gives a `command` decision with its targets. */
  commands: Record<string, CommandSettings>
  /** The language of a request that names none. Default: `en`. */
  locale: string
  /** By language code: texts that add to a language's files, or make a new language. */
  languages: Record<string, LanguageFiles>
  /** Names that mean a panel whatever its title is. Replaces the defaults. */
  knownPanels: Array<KnownPanel>
  /** Words that several panels' titles share. Typed alone, they give a choice of panels. Default: `links`. */
  sharedPanelWords: Array<string>
  /** Replacements for the texts that users read. */
  wording: Partial<Wording>
}

/** The names of a panel, or of a family of panels that differ by a letter. */
export type KnownPanel = {
  /** What users call it. A panel with one of these as its title belongs too. */
  names: Array<string>
  /** The panel types that belong. */
  types?: Array<string>
}

/** The texts that users read. A replacement may use the `{placeholders}` that its default has. */
export type Wording = {
  askAgain: string
  whichSource: string
  positionInWidget: string
  positionInChat: string
  labelInWidget: string
  labelInChat: string
  anyInWidget: string
  anyInChat: string
  lastPosition: string
  positionFromEnd: string
  middlePosition: string
  ordinal: string
  or: string
  quote: string
  withSublabel: string
  whichItem: string
  whichFirst: string
  whichInstead: string
  whichPanel: string
  whichWorkspace: string
  confirmItem: string
  confirmDestructive: string
  confirmWithPrompt: string
  confirmCommand: string
  confirmSeveral: string
  yes: string
  no: string
  whichTarget: string
  confirmTarget: string
  oneTarget: string
  unclearPart: string
  confirmInstead: string
  confirmStop: string
  outOfRange: string
  onlyOne: string
  notAllShown: string
  optionsAgain: string
  moreNotShown: string
  notesScope: string
  missingSlot: string
  opening: string
  stopped: string
  declined: string
  listClosed: string
  listExpired: string
  answered: string
  notHere: string
  noEarlierOptions: string
  noSuchList: string
  nothingLeft: string
  itemGone: string
  noWorkspaces: string
  panelNotFound: string
  noWidgets: string
  oneWidget: string
  widgets: string
  reported: string
  andMore: string
  openPanel: string
  noOpenPanel: string
  answerWithSummary: string
  openNotes: string
  noOpenNotes: string
  activeNote: string
  inWorkspace: string
  onDashboard: string
  onDashboardOf: string
  untitled: string
  inList: string
  notInList: string
  youOpened: string
  youOpenedWorkspace: string
  youOpenedEntry: string
  youCreated: string
  youRenamed: string
  youRenamedTo: string
  youDeleted: string
  youWentToDashboard: string
  youWentHome: string
  dashboardOfOne: string
  dashboardOfMany: string
  workspaceOfOne: string
  workspaceOfMany: string
  workspaceLoading: string
  screenPrompt: string
}

/** The answer that an option represents. */
export type OptionRole = 'yes' | 'no'

/** An item that a declared command is about. */
export type CommandTarget = {
  id: string
  label: string
  source: Source
  /** Present for a widget's item, whose `id` is unique only within its list. */
  widgetId?: string
  segmentId?: string
}

/** What a declared command accepts. */
export type CommandSettings = {
  /** Phrases that invoke it, in addition to its name. */
  phrases?: Array<string>
  /** It takes several targets at once. */
  many?: boolean
  /** It takes words after its targets, which come back as `rest`. */
  text?: boolean
  /** It names its targets and waits for a yes. By default it is inferred from a removal verb. */
  destructive?: boolean
}

/** The text of each of a language's files. */
export type LanguageFiles = {
  /** `words.txt` */
  words?: string
  /** `sentences.txt` */
  sentences?: string
  /** `numbers.txt` */
  numbers?: string
  /** `wording.json` */
  wording?: string
}

/** Why a turn reached its decision. */
export type Explanation = {
  /** In English: a sentence for each blocker, and one for the decision. */
  summary: string
  /** The reasons why the message did not execute, such as `StaleList`. Empty when it executed or requested nothing. */
  blockers: Array<string>
  /** The message's words, in order. */
  words: Array<ExplainedWord>
  lists: Array<ExplainedList>
}

/** A word of the message, as typed, with its role. */
export type ExplainedWord = { text: string; role: WordRole }

/** A list that was on screen or in the chat. */
export type ExplainedList = {
  /** Absent for the chat's list. */
  title?: string
  standing: Standing
  size: number
  /** Whether it was among the lists with the highest priority for this message. */
  competed: boolean
}

/** The role of a word in the parse. */
export type WordRole = 'pattern' | 'verb' | 'position' | 'name' | 'pronoun' | 'cue' | 'rest' | 'veto' | 'leftover'

/** The provider, the models and their limits. */
export type ModelSettings = {
  /** Default: `gemini`. */
  provider: ModelProvider
  /** Default, for the Gemini providers only: `GOOGLE_API_KEY`, else `GEMINI_API_KEY`. */
  apiKey: string | undefined
  /** Required for `openai`. Default otherwise: `GOOGLE_GEMINI_BASE_URL`, else Google's. */
  baseUrl: string | undefined
  /** For the Gemini providers. Default: `GOOGLE_GENAI_API_VERSION`, else `v1`; for `gemini-decisions`, `v1beta`. */
  apiVersion: string | undefined
  /** The model that is called first. Required for `openai`. */
  small: string | undefined
  /** The model to escalate to, or `false` for none. Only `gemini` has a default. */
  large: string | false | undefined
  /** The small model's timeout, from connecting to the response's last byte. Default: 800, or 3000 for `openai`. */
  timeoutMs: number
  /** The timeout of a whole pick, including escalation. Default: 3000, or `timeoutMs` if that is greater. */
  deadlineMs: number
  /** An answer with a lower confidence selects nothing. Default: 0.6. */
  minConfidence: number
  /** A message with more characters is sent directly to the large model. Default: 160. */
  longInputChars: number
  /** A message with a higher ratio of symbols and punctuation is sent directly to the large model. Default: 0.3. */
  noisyInputShare: number
  /** The maximum number of concurrent calls. A pick over the limit fails immediately. Default: 64. */
  maxInFlight: number
  /** The maximum number of calls in any 60 seconds. A pick over the limit fails immediately. Default: 600. */
  maxCallsPerMinute: number
  /** The fraction of `maxInFlight` and `maxCallsPerMinute` that one named caller may use. Default: 0.1. */
  callerShare: number
  /** The maximum number of cached answers; 0 disables the cache. Default: 1000. */
  cacheSize: number
  /** The time to live of a cached answer. Default: 5 minutes. */
  cacheTtlMs: number
  /** The consecutive failures that pause a model. For other callers, a named caller's count as one. Default: 5. */
  pauseAfterFailures: number
  /** The duration of a pause, unless the provider specifies a retry delay. Default: 10 seconds. */
  pauseMs: number
}

/** Gemini's generateContent, Gemini's Decisions API, or any server that implements OpenAI's chat completions. */
export type ModelProvider = 'gemini' | 'gemini-decisions' | 'openai'

/** A router's picker metrics, since the router was created. */
export type PickerStats = {
  /** Picks, measured end to end. One pick may make several calls. */
  picks: PickTally
  /** Picks that selected a candidate. */
  selected: number
  /** Picks that were answered but selected nothing. */
  abstained: number
  /** Picks that were served by the cache, or by an identical pick in flight. */
  reused: number
  /** Provider calls, by model name. */
  calls: Record<string, PickTally>
}

/** The outcome counts and latency of a set of picks or calls. */
export type PickTally = {
  total: number
  /** Failure counts by cause, such as `timed_out` or `rate_limited`. */
  failures: Record<string, number>
  /** Over the last 1,000 samples, failures included. */
  latencyMs: PickLatency
}

/** Percentiles in milliseconds. All are 0 when there are no samples. */
export type PickLatency = { p50: number; p95: number; max: number }

/** The contents of one widget. */
export type WidgetSnapshot = {
  widgetId: string
  title?: string | null
  /** Defaults to true. */
  isVisible?: boolean | null
  registeredAt?: number | null
  panelId?: string | null
  segments?: Array<WidgetSegment> | null
} & AppFields

/** A part of a widget. Only a `list` segment has items to select from. */
export type WidgetSegment = {
  segmentId: string
  segmentType: string
  listLabel?: string | null
  /** Nouns for the items: `['email', 'message']`. */
  noun?: Array<string> | null
  badgesEnabled?: boolean | null
  /** The length of the list, when `items` holds only some of them. */
  totalCount?: number | null
  items?: Array<WidgetItem> | null
} & AppFields

/** A row of a widget's list. */
export type WidgetItem = {
  itemId: string
  label: string
  sublabel?: string | null
  /** Other names for this item. */
  aliases?: Array<string> | null
  badge?: string | null
  badgeVisible?: boolean | null
} & AppFields

/** Where the user is in the app. */
export type UIContext = {
  /** `dashboard` or `workspace`. */
  mode?: string | null
  dashboard?: DashboardContext | null
  workspace?: WorkspaceContext | null
} & AppFields

/** An entry's dashboard. */
export type DashboardContext = {
  entryId?: string | null
  entryName?: string | null
  visibleWidgets?: Array<Panel> | null
  openDrawer?: OpenDrawer | null
  /** By instance id. */
  widgetStates?: { [key in string]: ReportedState } | null
} & AppFields

/** A panel, on screen or in the app's database. */
export type Panel = {
  id: string
  title?: string | null
  /** A database row's `panel_type` is read as this. */
  type?: string | null
  badge?: string | null
} & AppFields

/** The panel whose drawer is open. */
export type OpenDrawer = { panelId?: string | null; title?: string | null } & AppFields

/** The state that a widget, the dashboard or the workspace has reported. */
export type ReportedState = { summary?: string | null; stale?: boolean | null } & AppFields

/** An open workspace. */
export type WorkspaceContext = {
  workspaceId?: string | null
  workspaceName?: string | null
  openNotes?: Array<OpenNote> | null
  activeNoteId?: string | null
  /** True while the workspace is still loading. */
  isStale?: boolean | null
  /** By instance id. */
  widgetStates?: { [key in string]: ReportedState } | null
} & AppFields

/** A note in the workspace's toolbar. */
export type OpenNote = { id: string; title?: string | null; active?: boolean | null } & AppFields

/** What the user has done in the app. */
export type SessionState = { currentEntryId?: string | null; lastAction?: LastAction | null } & AppFields

/** The app's most recent action. */
export type LastAction = {
  /** Such as `open_panel`, `rename_workspace` or `go_home`. */
  type: string
  timestamp?: number | null
  workspaceId?: string | null
  workspaceName?: string | null
  entryId?: string | null
  entryName?: string | null
  panelId?: string | null
  panelTitle?: string | null
  fromName?: string | null
  toName?: string | null
} & AppFields

/** The app's own objects may have more fields, which are ignored. */
export type AppFields = { [field: string]: any }
