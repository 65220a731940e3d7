import type { HostContext, HostResult } from 'chat-arbiter/client'

const POSITIONS = ['first', 'second', 'third']

/**
 * The router that the app had before, which runs while the flag is off. It has the fault that arbitration cures:
 * a position anywhere in the message runs a chat option, whatever else the message says or the screen shows.
 */
export async function legacy(ctx: HostContext): Promise<HostResult> {
  const input = ctx.trimmedInput.toLowerCase()
  const option = ctx.pendingOptions?.[POSITIONS.findIndex((position) => input.includes(position))]
  if (option) await ctx.handleSelectOption(option)
  return {
    handled: option !== undefined,
    clarificationCleared: false,
    isNewQuestionOrCommandDetected: false,
    classifierCalled: false,
    classifierTimeout: false,
    classifierError: false,
    isFollowUp: false,
  }
}
