import type { Turn } from '../chat/log'
import styles from './inspector.module.css'
import { TurnCard } from './turn-card'

export function Inspector({ turns, isFlagOff }: { turns: Turn[]; isFlagOff: boolean }) {
  const cards = turns.map((turn, index) => isWorthACard(turn) && <TurnCard key={index} turn={turn} />)
  return (
    <section className={styles.inspector} aria-label="Inspector">
      <header className="column-head">
        <h2>Inspector</h2>
        <p>{isFlagOff ? 'The flag is off: the app’s old router decides' : 'Why it did that, newest first'}</p>
      </header>
      {turns.length === 0 && (
        <p className={styles.empty}>
          Each message gets a card here: what was decided and why, what each word was taken for, and which lists had a
          say.
        </p>
      )}
      <ol>{cards.reverse()}</ol>
    </section>
  )
}

/** The app reports each navigation, which is of interest only when it led to an answer. */
function isWorthACard(turn: Turn): boolean {
  return Boolean(turn.request.input ?? turn.clicked) || 'error' in turn || turn.result.handled
}
