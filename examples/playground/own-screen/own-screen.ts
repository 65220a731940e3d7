import { createDispatcher, type HostContext, type HostOption } from 'chat-arbiter/client'
import { inPage } from 'chat-arbiter/wasm'
import { ChatLog, type Session } from '../chat/log'
import { Store } from '../chat/store'
import { legacy } from '../host/legacy'
import { type OwnList, createPillFields } from './list'

/** The least that an app can be: it shows one list in the chat, and says what the router gives it. */
export class OwnScreen extends Store<{ list: OwnList; draft: OwnList }> implements Session {
  readonly log = new ChatLog()
  private readonly dispatcher = createDispatcher({
    ...this.log.createInspectorOptions(legacy),
    inPage,
    endpoint: '/api/chat/own-screen',
    // A real app would act on `target.id` here.
    retrieval: async (_ctx, { target }) => {
      if (target) this.printUnhandled(target.message)
      return { handled: target !== undefined }
    },
  })
  private readonly handleSelectOption = this.dispatcher.pillHandler((pill) => this.pick([pill]))

  /** `list` is the one in the chat, and `draft` the one in the form. */
  constructor(list: OwnList) {
    super({ list, draft: list })
  }

  async restart(list: OwnList): Promise<void> {
    await this.log.clear()
    this.set({ list, draft: list })
    this.showList()
  }

  showList(): void {
    const { list } = this.state
    this.log.print('assistant', list.prompt.trim(), createPillFields(list))
  }

  sendMessage(trimmedInput: string): Promise<void> {
    const ctx = { ...this.context(), trimmedInput }
    this.log.print('user', trimmedInput)
    return this.log.waitFor(() => this.route(ctx))
  }

  clickPill(pill: HostOption): Promise<void> {
    return this.log.waitFor(async () => {
      await this.handleSelectOption(pill)
      await this.dispatcher.report(this.context())
    })
  }

  private async route(ctx: HostContext): Promise<void> {
    const { handled, navigateMessage = ctx.trimmedInput } = await this.dispatcher.dispatchRouting(ctx)
    if (!handled) this.printUnhandled(navigateMessage)
  }

  private printUnhandled(text: string): void {
    this.log.print('assistant', `Left for your app: “${text}”`)
  }

  private pick(options: HostOption[]): void {
    this.log.print('assistant', `Picked ${options.map(({ label }) => `“${label}”`).join(', ')}.`)
    this.log.addMilestone('picked')
  }

  private context(): HostContext {
    const { list } = this.state
    const { options } = createPillFields(list)
    return {
      trimmedInput: '',
      messages: this.log.state.messages,
      locale: list.locale,
      // Without these the dispatcher takes a chat's opening list for one that was restored, and pauses it.
      pendingOptions: options,
      lastClarification: { type: 'option_selection', originalIntent: 'select', messageId: '', timestamp: 0, options },
      addMessage: (message) => this.log.add(message),
      handleSelectOption: this.handleSelectOption,
      handleSelectOptions: (options) => this.pick(options),
      // This screen has no panels.
      openPanelDrawer: () => undefined,
      current: () => this.context(),
    }
  }
}
