// The mailbox's actions, declared as commands for the router and as tools for the model.
import { type StaticToolCall, tool } from 'ai'
import type { Decision, Settings } from 'chat-arbiter'
import { z } from 'zod'
import type { Mailbox } from './mailbox.ts'

export const commands: Settings['commands'] = {
  archive: { many: true },
  delete: { phrases: ['trash'], many: true, destructive: true },
  reply: { phrases: ['reply to', 'answer'], text: true },
}

/** Executes a command. Returns `undefined` for a reply without text, which the model must draft. */
export function runCommand(
  mailbox: Mailbox,
  { name, targets, rest }: Extract<Decision, { type: 'command' }>,
  userText: string,
): string | undefined {
  const ids = targets.map(({ id }) => id)
  if (name === 'archive') return mailbox.archiveEmails(ids)
  if (name === 'delete') return mailbox.deleteEmails(ids)
  // In “reply to 2 tomorrow”, `rest` is set but is not the text to send.
  return rest && userText.includes(`saying ${rest}`) ? mailbox.sendReply(ids[0], rest) : undefined
}

export function createTools(mailbox: Mailbox) {
  const id = z.string().refine((emailId) => mailbox.inbox.some((email) => email.id === emailId), 'not in the inbox')
  const emailIdsSchema = z.object({ ids: z.array(id).nonempty() })
  return {
    archive: tool({
      description: 'Archive emails',
      inputSchema: emailIdsSchema,
      execute: ({ ids }) => mailbox.archiveEmails(ids),
    }),
    delete: tool({
      description: 'Permanently delete emails',
      inputSchema: emailIdsSchema,
      execute: ({ ids }) => mailbox.deleteEmails(ids),
    }),
    reply: tool({
      description: 'Send a reply to an email',
      inputSchema: z.object({ id, text: z.string() }),
      execute: (input) => mailbox.sendReply(input.id, input.text),
    }),
  }
}

/** Returns the approval prompt for `toolCall`, which names the action and its targets. */
export function formatApprovalPrompt(
  mailbox: Mailbox,
  toolCall: StaticToolCall<ReturnType<typeof createTools>>,
): string {
  if (toolCall.toolName === 'reply')
    return `Send “${toolCall.input.text}” to ${mailbox.getEmail(toolCall.input.id).from}?`
  return `Delete ${mailbox.formatSubjects(toolCall.input.ids)}?`
}
