import type { HostMessage, HostOption } from 'chat-arbiter/client'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import styles from './chat.module.css'
import { Pills } from './pills'

interface Props {
  messages: HostMessage[]
  isBusy: boolean
  /** Shown above the message box. */
  children: ReactNode
  isRemoved(pill: HostOption): boolean
  onSend(message: string): void
  onClickPill(pill: HostOption): void
}

export function Chat({ messages, isBusy, children, isRemoved, onSend, onClickPill }: Props) {
  const [draft, setDraft] = useState('')
  const log = useRef<HTMLDivElement>(null)
  const box = useRef<HTMLInputElement>(null)
  // On a touch screen the keyboard would cover the page.
  const focusBox = () => matchMedia('(pointer: fine)').matches && box.current?.focus()

  useEffect(() => void focusBox(), [])
  useEffect(() => {
    if (messages.length > 0) log.current?.scrollTo({ top: log.current.scrollHeight })
  }, [messages, isBusy])

  return (
    <section className={styles.chat} aria-label="Chat">
      <header className="column-head">
        <h2>Chat</h2>
      </header>
      <div ref={log} className={styles.log} role="log" aria-busy={isBusy}>
        {messages.length === 0 && (
          <p className={styles.welcome}>
            This chat drives a small notes app, whose panels list its workspaces. Follow the tour, or type a name, a
            position or “help”.
          </p>
        )}
        <ol>
          {messages.map((message) => (
            <li key={message.id} data-role={message.role} data-error={message.isError}>
              {message.content && <p>{message.content}</p>}
              {message.options && (
                <Pills
                  pills={message.options}
                  shownAt={message.timestamp}
                  isLatest={message === messages.at(-1)}
                  isRemoved={isRemoved}
                  onClick={(pill) => {
                    focusBox()
                    onClickPill(pill)
                  }}
                />
              )}
            </li>
          ))}
        </ol>
      </div>
      {children}
      <form
        onSubmit={(event) => {
          event.preventDefault()
          if (draft.trim()) onSend(draft.trim())
          setDraft('')
        }}
      >
        <input
          ref={box}
          className="field"
          aria-label="Message"
          placeholder="Type a message"
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button className="quiet">Send</button>
      </form>
    </section>
  )
}
