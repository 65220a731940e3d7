'use client'

import { createDispatcher } from 'chat-arbiter/client'

// The mistake under test: the button imports the server's entry point in the browser.
export default function Page() {
  return <button onClick={() => import('chat-arbiter')}>createDispatcher is a {typeof createDispatcher}</button>
}
