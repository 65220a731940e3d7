import type { HostConversation } from './host-conversation.js'
import type { HostContext, HostMessage } from './host-types.js'
import type { UserMessages } from './options.js'

let messageCount = 0

/** Prints the dispatcher's messages in the app's chat. */
export class ChatWriter {
  constructor(
    private readonly ctx: HostContext,
    private readonly conversation: HostConversation,
    private readonly templates: UserMessages,
  ) {}

  print(content: string): void {
    this.addMessage(content, undefined, { isQuestion: false })
  }

  printQuestion(content: string, fields?: Partial<HostMessage>): HostMessage {
    return this.addMessage(content, fields, { isQuestion: true })
  }

  printFailure(): void {
    this.addMessage(this.templates.failureMessage, { isError: true }, { isQuestion: false })
  }

  printSkipped(text: string): void {
    this.print(this.templates.skippedMessage.replaceAll('{text}', () => text))
  }

  printUnsupported(label: string): void {
    this.print(this.templates.unsupportedMessage.replaceAll('{label}', () => label))
  }

  printMissingName(): void {
    this.print(this.templates.missingNameMessage)
  }

  private addMessage(
    content: string,
    fields: Partial<HostMessage> | undefined,
    kind: { isQuestion: boolean },
  ): HostMessage {
    const timestamp = new Date()
    const id = `assistant-${timestamp.getTime()}-${++messageCount}`
    const message = { id, role: 'assistant', content, timestamp, isError: false, ...fields }
    this.ctx.addMessage(message)
    this.conversation.recordPrinted(message, kind)
    return message
  }
}
