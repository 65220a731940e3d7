import type { ListDetails, Option } from 'chat-arbiter'

/** The selected labels, for each question answered so far. */
export type Answers = string[][]

export interface Question extends ListDetails {
  prompt: string
  options: Option[]
}

const createOption = (label: string, overrides?: Partial<Option>): Option => ({ id: label, label, ...overrides })

export const NO_EXTRAS = 'None of these'

const QUESTIONS: Question[] = [
  {
    prompt: 'Which service would you like to book?',
    options: [
      createOption('Haircut', { aliases: ['cut'] }),
      createOption('Beard trim'),
      createOption('Colouring', { aliases: ['dye'] }),
    ],
  },
  {
    prompt: 'Which time suits you?',
    noun: ['slot', 'appointment'],
    options: ['Tue 9:30 AM', 'Tue 2:00 PM', 'Wed 10:00 AM', 'Thu 4:15 PM'].map((label) => createOption(label)),
  },
  {
    prompt: 'Would you like to add any extras?',
    multiple: true,
    options: [
      createOption('Wash and dry'),
      createOption('Head massage'),
      createOption('Hot towel'),
      createOption(NO_EXTRAS, { role: 'no' }),
    ],
  },
]

export const isComplete = (answers: Answers): boolean => answers.length === QUESTIONS.length

export const formatSummary = (answers: Answers): string => answers.flat().join(', ')

/** Returns the first unanswered question, or the confirmation, which requires recent and explicit consent. */
export function getNextQuestion(answers: Answers): Question {
  if (!isComplete(answers)) return QUESTIONS[answers.length]
  return {
    prompt: `Book ${formatSummary(answers)}?`,
    options: [createOption('Book it', { role: 'yes', destructive: true }), createOption('Cancel', { role: 'no' })],
  }
}
