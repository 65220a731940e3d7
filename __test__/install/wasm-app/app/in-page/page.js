'use client'

import { inPage } from 'chat-arbiter/wasm'
import { createChat } from '../chat.js'
import { TestHook } from '../test-hook.js'

const sendMessage = createChat({ inPage })

export default function Page() {
  return <TestHook sendMessage={sendMessage} />
}
