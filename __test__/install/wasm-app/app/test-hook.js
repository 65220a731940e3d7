import { useEffect } from 'react'

/** Exposes `sendMessage` on `window`, for the test to call. */
export function TestHook({ sendMessage }) {
  useEffect(() => void (window.sendMessage = sendMessage), [sendMessage])
  return null
}
