import type { Snapshot } from 'chat-arbiter'

export interface Email {
  id: string
  from: string
  subject: string
  body: string
}

/** An in-memory mailbox. Each action returns a confirmation message. */
export class Mailbox {
  inbox: Email[] = [
    { id: 'm1', from: 'Sam Patel', subject: 'Q3 budget review', body: 'Can we go over the numbers on Thursday?' },
    { id: 'm2', from: 'Build server', subject: 'Nightly tests failed', body: '3 of 412 tests failed.' },
    { id: 'm3', from: 'Maria Lopez', subject: 'Lunch on Friday', body: 'Noodles at noon?' },
    { id: 'm4', from: 'Sam Okafor', subject: 'Offsite agenda', body: 'The draft is attached.' },
  ]
  archived: Email[] = []
  sent: { to: string; text: string }[] = []

  getEmail(id: string): Email {
    const email = this.inbox.find((candidate) => candidate.id === id)
    if (!email) throw new Error(`There is no email ${id} in the inbox.`)
    return email
  }

  formatSubjects(ids: string[]): string {
    return new Intl.ListFormat('en').format(ids.map((id) => `“${this.getEmail(id).subject}”`))
  }

  readEmail(id: string): string {
    const { from, subject, body } = this.getEmail(id)
    return `${from}, “${subject}”: ${body}`
  }

  archiveEmails(ids: string[]): string {
    const subjects = this.formatSubjects(ids)
    this.archived.push(...this.removeFromInbox(ids))
    return `Archived ${subjects}.`
  }

  deleteEmails(ids: string[]): string {
    const subjects = this.formatSubjects(ids)
    this.removeFromInbox(ids)
    return `Deleted ${subjects}.`
  }

  sendReply(id: string, text: string): string {
    const { from: to } = this.getEmail(id)
    this.sent.push({ to, text })
    return `Sent “${text}” to ${to}.`
  }

  /** Describes the visible inbox for the router. */
  getSnapshot(): Snapshot {
    const items = this.inbox.map(({ id, from, subject }) => ({ itemId: id, label: subject, sublabel: from }))
    const segment = { segmentId: 'emails', segmentType: 'list', noun: ['email', 'mail', 'message'], items }
    return { widgets: [{ widgetId: 'inbox', title: 'Inbox', segments: [segment] }], activeSnapshotWidgetId: 'inbox' }
  }

  private removeFromInbox(ids: string[]): Email[] {
    const removedEmails = this.inbox.filter(({ id }) => ids.includes(id))
    this.inbox = this.inbox.filter((email) => !removedEmails.includes(email))
    return removedEmails
  }
}
