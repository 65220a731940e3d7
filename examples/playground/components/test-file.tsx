import { useRef, useState } from 'react'
import styles from './list-editor.module.css'

export function TestFile({ text }: { text: string | undefined }) {
  const [tried, setTried] = useState<{ text: string; label: string }>()
  const shown = useRef<HTMLPreElement>(null)

  async function copy(): Promise<void> {
    if (!text) return
    try {
      await navigator.clipboard.writeText(text)
      setTried({ text, label: 'Copied' })
    } catch {
      // A browser may refuse the clipboard, as it does to a page on plain HTTP.
      if (shown.current) getSelection()?.selectAllChildren(shown.current)
      setTried({ text, label: 'Selected: copy it yourself' })
    }
  }

  return (
    <section className={styles.file} aria-label="Test file">
      <header>
        <h3>This chat as a test</h3>
        <button className="quiet" disabled={!text} onClick={copy} aria-live="polite">
          {tried && tried.text === text ? tried.label : 'Copy'}
        </button>
      </header>
      {text ? (
        <>
          <pre ref={shown}>{text}</pre>
          <p>
            Save it as chat.yaml, and run <code>npx chat-arbiter test chat.yaml</code>
          </p>
        </>
      ) : (
        <p>Send a message, and the chat appears here as a file that you can run.</p>
      )}
    </section>
  )
}
