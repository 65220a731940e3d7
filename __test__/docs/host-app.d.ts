// The app's modules, as far as the samples in docs/ use them. The types are as narrow as the app's own, so that the
// samples prove that its ctx and result fit ours.

declare module '@/lib/chat' {
  export interface WorkspaceMatch {
    id: string
    name: string
    entryId: string
    entryName: string
    isDefault: boolean
  }
  export interface SelectionOption {
    type: 'workspace' | 'panel_drawer' | 'confirm_delete' | 'widget_option'
    id: string
    label: string
    sublabel?: string
    data: WorkspaceMatch | { panelId: string; panelTitle: string; panelType: string }
  }
  export interface SuggestionCandidate {
    label: string
    intentName: string
    primaryAction: 'open' | 'list'
  }
  export interface ChatMessage {
    id: string
    role: 'user' | 'assistant'
    content: string
    timestamp: Date
    isError?: boolean
    options?: SelectionOption[]
    suggestions?: { type: 'confirm_single' | 'choose_multiple'; candidates: SuggestionCandidate[] }
  }
}

declare module '@/lib/chat/routing-dispatcher' {
  import type { ChatMessage, SelectionOption, SuggestionCandidate } from '@/lib/chat'

  interface ClarificationOption {
    id: string
    label: string
    sublabel?: string
    type: string
  }
  interface PendingOption extends ClarificationOption {
    index: number
    data: unknown
  }
  interface Clarification {
    type: 'notes_scope' | 'option_selection'
    originalIntent: string
    messageId: string
    timestamp: number
    options?: ClarificationOption[]
    nextAction?: 'show_workspace_picker'
  }
  interface VisibleWidget {
    id: string
    title: string
    type: string
  }
  interface UIContext {
    mode: 'dashboard' | 'workspace'
    dashboard?: { entryId?: string; visibleWidgets?: VisibleWidget[]; focusedPanelId?: string | null }
  }
  interface WidgetSnapshot {
    _version: 1
    widgetId: string
    title: string
    segments: (
      | { segmentId: string; segmentType: 'list'; items: { itemId: string; label: string; actions: string[] }[] }
      | { segmentId: string; segmentType: 'context'; summary: string }
    )[]
  }

  export interface RoutingDispatcherContext {
    trimmedInput: string
    messages: ChatMessage[]
    uiContext?: UIContext | null
    pendingOptions: PendingOption[]
    lastClarification: Clarification | null
    lastSuggestion: { messageId: string; candidates: SuggestionCandidate[] } | null
    addMessage: (message: ChatMessage) => void
    handleSelectOption: (option: SelectionOption) => void
    openPanelDrawer: (panelId: string, panelTitle?: string) => void
    setPendingOptions: (options: PendingOption[]) => void
    setLastClarification: (clarification: Clarification | null) => void
    setLastSuggestion: (suggestion: { messageId: string; candidates: SuggestionCandidate[] } | null) => void
    saveClarificationSnapshot: (clarification: Clarification, paused?: boolean, reason?: 'interrupt' | 'stop') => void
    setRepairMemory: (lastChoiceId: string | null, options: ClarificationOption[]) => void
    getVisibleSnapshots: () => WidgetSnapshot[]
  }
  export interface RoutingDispatcherResult {
    handled: boolean
    handledByTier?: 0 | 1 | 2 | 3 | 4 | 5
    tierLabel?: string
    clarificationCleared: boolean
    isNewQuestionOrCommandDetected: boolean
    classifierCalled: boolean
    classifierTimeout: boolean
    classifierError: boolean
    isFollowUp: boolean
    suggestionAction?: { type: 'affirm_single'; candidate: SuggestionCandidate }
    groundingAction?: {
      type: 'execute_widget_item'
      widgetId: string
      segmentId?: string
      itemId: string
      itemLabel: string
      action: string
    }
  }
  export function dispatchRouting(ctx: RoutingDispatcherContext): Promise<RoutingDispatcherResult>
}

declare module '@/lib/chat/clarification-offmenu' {
  export function getExitOptions(): { id: string; label: string; type: 'exit' }[]
}

declare module '@/lib/chat/doc-routing' {
  import type { RoutingDispatcherContext, RoutingDispatcherResult } from '@/lib/chat/routing-dispatcher'

  export function handleDocRetrieval(
    ctx: RoutingDispatcherContext & Omit<RoutingDispatcherResult, 'handled'>,
  ): Promise<{ handled: boolean }>
}

declare module '@/lib/chat/workspace-resolver' {
  import type { WorkspaceMatch } from '@/lib/chat'

  export function listWorkspaces(context: {
    userId: string
    currentEntryId?: string
  }): Promise<{ matches?: WorkspaceMatch[] }>
}

declare module '@/app/api/chat/user-id' {
  export function getChatUserId(): string
}

declare module '@/lib/ranking' {
  export function rank(
    text: string,
    items: { id: string; label: string }[],
    options: { signal: AbortSignal },
  ): Promise<{ id: string; score: number }>
}
