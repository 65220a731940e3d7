'use client'

import { createChat } from '../chat.js'
import { TestHook } from '../test-hook.js'

const sendMessage = createChat()

export default function Page() {
  return <TestHook sendMessage={sendMessage} />
}
