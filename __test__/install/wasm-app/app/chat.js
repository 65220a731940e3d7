import { createDispatcher } from 'chat-arbiter/client'

/** Returns a function that sends a message with two pills shown, and reports the executed label and `ranIn`. */
export function createChat(options) {
  let ranIn
  const { dispatchRouting } = createDispatcher({
    legacy: async () => ({ handled: true }),
    onTurn: (turn) => (ranIn = turn.ranIn),
    ...options,
  })
  return async (trimmedInput, locale) => {
    let executedLabel = 'nothing'
    await dispatchRouting({
      trimmedInput,
      locale,
      messages: [],
      pendingOptions: ['Garden', 'Taxes'].map((label) => ({ id: label, label, type: 'workspace', data: {} })),
      addMessage() {},
      openPanelDrawer() {},
      handleSelectOption: ({ label }) => (executedLabel = label),
    })
    return `${executedLabel}, ${ranIn}`
  }
}
