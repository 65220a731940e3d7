import { generateText, isStepCount, type LanguageModel, type ModelMessage } from 'ai'
import { Chat, type ChatContext, createRouter, type Decision, type Option } from 'chat-arbiter'
import type { Mailbox } from './mailbox.ts'
import { commands, formatApprovalPrompt, runCommand, createTools } from './tools.ts'

export interface AssistantResponse {
  text: string
  pills?: Option[]
}

const QUESTION_CLOSED_RESPONSE: AssistantResponse = { text: 'That question is closed.' }

/** One router is shared by all users. It has no model: unresolved messages go to the assistant's model. */
const router = createRouter({ commands, model: false })

/** Executes the messages that the router resolves, and calls the model for the rest. */
export class Assistant {
  private readonly chat = new Chat(router)
  private readonly messages: ModelMessage[] = []
  /** The model's tool calls that await the user's approval. */
  private pendingApprovals: { approvalId: string; toolCallId: string; toolName: string }[] = []
  private readonly mailbox: Mailbox
  private readonly model: LanguageModel

  constructor(mailbox: Mailbox, model: LanguageModel) {
    this.mailbox = mailbox
    this.model = model
  }

  async sendMessage(text: string): Promise<AssistantResponse> {
    const { decision } = await this.chat.send(text, this.getContext())
    return this.executeWithRemainder(decision, text)
  }

  async clickPill({ id, label }: Option): Promise<AssistantResponse> {
    const decision = await this.chat.click(id, this.getContext())
    return decision ? this.executeWithRemainder(decision, label) : QUESTION_CLOSED_RESPONSE
  }

  private getContext(): ChatContext {
    return { snapshot: this.mailbox.getSnapshot() }
  }

  private async executeWithRemainder(decision: Decision, userText: string): Promise<AssistantResponse> {
    if (decision.type === 'clarify') return { text: decision.message, pills: decision.options }
    const response = await this.executeDecision(decision, userText)
    if (!('remainder' in decision) || !decision.remainder) return response
    // The user has not yet seen the question in `response`, so the remainder cannot be consent to it.
    if (response.pills) return response
    const remainderResponse = await this.sendMessage(decision.remainder)
    return { ...remainderResponse, text: `${response.text}\n${remainderResponse.text}` }
  }

  private async executeDecision(decision: Decision, userText: string): Promise<AssistantResponse> {
    if (decision.type === 'select_option') return this.resolveApprovals(decision.option)
    this.denyPendingApprovals()
    const text = this.executeWithoutModel(decision, userText)
    const targetHint = decision.type === 'command' ? ` (the email with id ${decision.targets[0].id})` : ''
    this.messages.push({ role: 'user', content: text === undefined ? userText + targetHint : userText })
    if (text === undefined) return this.callModel()
    this.messages.push({ role: 'assistant', content: text })
    return { text }
  }

  private executeWithoutModel(decision: Decision, userText: string): string | undefined {
    if (decision.type === 'execute_widget_item') return this.mailbox.readEmail(decision.itemId)
    if (decision.type === 'command') return runCommand(this.mailbox, decision, userText)
    return decision.type === 'reply' ? decision.message : undefined
  }

  private async callModel(...additionalMessages: ModelMessage[]): Promise<AssistantResponse> {
    const { text, content, responseMessages } = await generateText({
      model: this.model,
      instructions: `You help with a mailbox. Its inbox, as JSON: ${JSON.stringify(this.mailbox.inbox)}`,
      messages: [...this.messages, ...additionalMessages],
      tools: createTools(this.mailbox),
      toolApproval: { delete: 'user-approval', reply: 'user-approval' },
      stopWhen: isStepCount(5),
    })
    this.messages.push(...additionalMessages, ...responseMessages)
    const approvalRequests = content.filter((part) => part.type === 'tool-approval-request')
    this.pendingApprovals = approvalRequests.map(({ approvalId, toolCall: { toolCallId, toolName } }) => ({
      approvalId,
      toolCallId,
      toolName,
    }))
    if (approvalRequests.length === 0) return { text }

    const prompt = approvalRequests
      .flatMap(({ toolCall }) => (toolCall.dynamic ? [] : formatApprovalPrompt(this.mailbox, toolCall)))
      .join(' ')
    const data = approvalRequests[0].approvalId
    const pills: Option[] = [
      { id: `yes-${data}`, label: 'Yes', role: 'yes', destructive: true, data },
      { id: `no-${data}`, label: 'No', role: 'no', data },
    ]
    this.chat.show(pills, { prompt, modal: true })
    return { text: prompt, pills }
  }

  private async resolveApprovals({ role, data }: Option): Promise<AssistantResponse> {
    // The router can restore the pills of an abandoned approval request.
    if (data !== this.pendingApprovals[0]?.approvalId) return QUESTION_CLOSED_RESPONSE
    const approved = role === 'yes'
    const content = this.pendingApprovals.map(({ approvalId }) => ({
      type: 'tool-approval-response' as const,
      approvalId,
      approved,
    }))
    return this.callModel({ role: 'tool', content })
  }

  /** The SDK rejects a history in which a user message follows a tool call that has no result. */
  private denyPendingApprovals(): void {
    if (this.pendingApprovals.length === 0) return
    const deniedResult = { type: 'tool-result', output: { type: 'execution-denied' } } as const
    const content = this.pendingApprovals.map(({ toolCallId, toolName }) => ({ ...deniedResult, toolCallId, toolName }))
    this.messages.push({ role: 'tool', content })
    this.pendingApprovals = []
    this.chat.clear()
  }
}
