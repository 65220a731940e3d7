import type { HostMessage, HostOption } from 'chat-arbiter/client'

export const KINDS = { single: 'Single', multiple: 'Multiple', 'yes-no': 'Yes or no' }

export const LANGUAGES = {
  en: { name: 'English', yes: 'Yes', no: 'No' },
  es: { name: 'Español', yes: 'Sí', no: 'No' },
  de: { name: 'Deutsch', yes: 'Ja', no: 'Nein' },
  fr: { name: 'Français', yes: 'Oui', no: 'Non' },
}

/** A question and its options, as they are typed into the form. */
export interface OwnList {
  prompt: string
  kind: keyof typeof KINDS
  /** One on each line. */
  items: string
  /** The labels of a yes-or-no question. An empty one is the language's own word. */
  yes: string
  no: string
  locale: keyof typeof LANGUAGES
}

export const BLANK: OwnList = { prompt: '', kind: 'single', items: '', yes: '', no: '', locale: 'en' }

/** The router takes far more, but each is a button in the chat. */
const MAX_ITEMS = 200

/** A pasted list's numbers and letters stay, since the router reads them as positions. */
const BULLET = /^[-*•]\s+/

/** Says why a list cannot be shown, if it cannot. */
export function validateList(list: OwnList): string | undefined {
  const { length } = parseOptions(list)
  if (length === 0) return 'Type at least one option.'
  return length > MAX_ITEMS ? `That is ${length} options. The playground shows at most ${MAX_ITEMS}.` : undefined
}

/** What a chat message carries beside its text. */
export function createPillFields(list: OwnList): Pick<HostMessage, 'options' | 'multiple' | 'modal'> {
  // They have no type, whose name the router would take for what the items are.
  const options = parseOptions(list).map((option, index) => ({ id: `option-${index + 1}`, type: '', ...option }))
  return { options, multiple: list.kind === 'multiple', modal: list.kind === 'yes-no' }
}

function parseOptions(list: OwnList): Pick<HostOption, 'label' | 'sublabel' | 'role'>[] {
  if (list.kind === 'yes-no') {
    return (['yes', 'no'] as const).map((role) => ({ label: list[role].trim() || LANGUAGES[list.locale][role], role }))
  }
  return list.items.split('\n').flatMap((line) => {
    const cells = line.trim().replace(BULLET, '').split(/[|\t]/)
    const [label, ...details] = cells.map((cell) => cell.trim()).filter(Boolean)
    return label ? [{ label, sublabel: details.join(', ') || undefined }] : []
  })
}
