import { Chat, createRouter, type Decision, type Option, type SavedChat } from 'chat-arbiter'
import { type Answers, NO_EXTRAS, isComplete, getNextQuestion, formatSummary } from './questions.ts'

/** A message, or a click on the pill with this id. */
export type BotInput = { text: string } | { pillId: string }

export interface BotResponse {
  text: string
  pills?: Option[]
  /** The confirmed booking. Present only in the response that confirms it. */
  booking?: Answers
  /** JSON to persist and pass back with this user's next message. Absent when the conversation has ended. */
  serializedState?: string
}

const router = createRouter({ model: false })

/** Handles one message. It is stateless, so any process can handle the next one. */
export async function handleMessage(input: BotInput, serializedState?: string): Promise<BotResponse> {
  const savedState: { chat?: SavedChat; answers: Answers } = serializedState
    ? JSON.parse(serializedState)
    : { answers: [] }
  const { answers } = savedState
  const chat = new Chat(router, savedState.chat)
  const createPromptResponse = (text: string, pills: Option[]): BotResponse => ({
    text,
    pills,
    serializedState: JSON.stringify({ chat, answers }),
  })

  function askNextQuestion(prefix = ''): BotResponse {
    const { options, ...details } = getNextQuestion(answers)
    chat.show(options, details)
    return createPromptResponse(prefix + details.prompt, options)
  }

  async function recordAnswer(selectedOptions: Option[], remainder?: string): Promise<BotResponse> {
    const { options } = getNextQuestion(answers)
    // The router can restore the options of an earlier question, which are not valid for this one.
    if (!selectedOptions.every(({ id }) => options.some((option) => option.id === id))) return askNextQuestion()
    if (isComplete(answers)) {
      return selectedOptions[0].role === 'yes'
        ? { text: `Booked: ${formatSummary(answers)}.`, booking: answers }
        : { text: 'Nothing is booked.' }
    }
    answers.push(selectedOptions.map(({ label }) => label).filter((label) => label !== NO_EXTRAS))
    const nextResponse = askNextQuestion()
    if (remainder === undefined) return nextResponse
    // A remainder, as in “a haircut, Tuesday at 2”, may answer the next question, but never an unseen confirmation.
    return isComplete(answers)
      ? rejectUnsupportedText(remainder)
      : executeDecision((await chat.send(remainder)).decision, remainder)
  }

  const rejectUnsupportedText = (text: string): BotResponse => askNextQuestion(`I can’t help with “${text}”. `)

  async function executeDecision(decision: Decision | undefined, text?: string): Promise<BotResponse> {
    switch (decision?.type) {
      case 'select_option':
        return recordAnswer([decision.option], decision.remainder)
      case 'select_options':
        return recordAnswer(decision.options)
      case 'clarify':
        return createPromptResponse(decision.message, decision.options)
      case 'reply':
        return decision.reason === 'stopped' ? { text: 'Nothing is booked.' } : askNextQuestion(`${decision.message} `)
      default:
        return text && serializedState ? rejectUnsupportedText(text) : askNextQuestion()
    }
  }

  // The first message may already answer the first question.
  if (!serializedState) askNextQuestion()
  if ('pillId' in input) return executeDecision(await chat.click(input.pillId))
  return executeDecision((await chat.send(input.text)).decision, input.text)
}
