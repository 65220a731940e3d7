// The call site: everything that the app does to use chat-arbiter in the browser.
import { createDispatcher, type HostContext, type HostOption } from 'chat-arbiter/client'
import { inPage } from 'chat-arbiter/wasm'
import type { Session } from '../chat/log'
import type { App, AppState } from './app'
import { createContext } from './context'
import { wasRemoved } from './data'
import { saveWorkspaces } from './database'
import { legacy } from './legacy'
import { navigate } from './navigate'

export function connectChat(app: App): Session {
  const { log } = app
  const dispatcher = createDispatcher({
    ...log.createInspectorOptions(legacy),
    inPage,
    // A widget's items are workspaces, so a workspace's pill opens, renames or deletes one by id.
    pillOf: ({ itemId }) => ({ type: 'workspace', data: { id: itemId } }),
  })
  const handleSelectOption = dispatcher.pillHandler((pill) => app.selectOption(pill))

  function current(): HostContext {
    saveWorkspaces(app.state.workspaces)
    return { ...createContext(app), handleSelectOption, sendMessage, current }
  }

  /** The router cannot know that an item is gone. Its list is closed, since the positions on screen no longer hold. */
  async function reportRemovals({ workspaces: before }: AppState): Promise<void> {
    const { workspaces } = app.state
    const list = log.state.messages.findLast(({ options }) => options?.some(({ type }) => type === 'workspace'))
    const pills = list?.options ?? []
    if (!pills.some((pill) => wasRemoved(pill, workspaces) && !wasRemoved(pill, before))) return
    const options = pills.filter((pill) => !wasRemoved(pill, workspaces))
    await dispatcher.report(current(), { type: 'options_shown', options, standing: 'stopped' })
  }

  async function route(ctx: HostContext): Promise<void> {
    const before = app.state
    const { handled, groundingAction, navigateMessage } = await dispatcher.dispatchRouting(ctx)
    if (groundingAction?.type === 'execute_referent') navigate(app, groundingAction.syntheticMessage)
    else if (!handled) navigate(app, navigateMessage ?? ctx.trimmedInput)
    await reportRemovals(before)
    // The user may have asked about notes, which only a workspace can answer.
    if (app.state.workspace !== before.workspace) await dispatcher.report(current())
  }

  function sendMessage(trimmedInput: string): Promise<void> {
    const ctx = { ...current(), trimmedInput }
    log.print('user', trimmedInput)
    return log.waitFor(() => route(ctx))
  }

  async function click(pill: HostOption): Promise<void> {
    const before = app.state
    await handleSelectOption(pill)
    // A click would go with the next message. Sent at once, it gets its own card in the inspector.
    await dispatcher.report(current())
    await reportRemovals(before)
  }

  return { log, sendMessage, clickPill: (pill) => log.waitFor(() => click(pill)) }
}
