import type { Workspace } from '../host/data'
import styles from './screen.module.css'

interface Props {
  workspace: Workspace
  activeNote: number
  onOpenNote(index: number): void
  onGoHome(): void
}

export function WorkspaceView({ workspace, activeNote, onOpenNote, onGoHome }: Props) {
  return (
    <section className={styles.screen} aria-label="Workspace">
      <header className="column-head">
        <h2>{workspace.name}</h2>
        <p>Workspace</p>
        <button className="quiet" onClick={onGoHome}>
          Go home
        </button>
      </header>
      <div className={styles.notes}>
        <div role="group" aria-label="Open notes">
          {workspace.notes.map((title, index) => (
            <button key={title} aria-pressed={index === activeNote} onClick={() => onOpenNote(index)}>
              {title}
            </button>
          ))}
        </div>
        <article>
          <h3>{workspace.notes[activeNote]}</h3>
          <p>Switch notes, then ask the chat “What note is open?”. It answers from the screen, without a model.</p>
        </article>
      </div>
    </section>
  )
}
