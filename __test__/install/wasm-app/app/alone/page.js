'use client'

import { TestHook } from '../test-hook.js'
import { routeMessage } from '../route-message.js'

export default function Page() {
  return <TestHook sendMessage={routeMessage} />
}
