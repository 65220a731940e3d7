import { type ChangeEvent, type FormEvent, useState } from 'react'
import { useStore } from '../chat/store'
import { validateList, KINDS, LANGUAGES, type OwnList } from '../own-screen/list'
import type { OwnScreen } from '../own-screen/own-screen'
import { createTestFile } from '../own-screen/test-file'
import { Choice } from './choice'
import styles from './list-editor.module.css'
import { TestFile } from './test-file'

export function ListEditor({ screen }: { screen: OwnScreen }) {
  const { list, draft } = useStore(screen)
  const { turns, waiting } = useStore(screen.log)
  const [fault, setFault] = useState<{ of: OwnList; text: string }>()
  /** Only a narrow screen folds the form away. */
  const [isUnfolded, setUnfolded] = useState(false)

  const edit = (change: Partial<OwnList>) => screen.set({ draft: { ...draft, ...change } })
  const field = (name: Exclude<keyof OwnList, 'kind'>) => ({
    className: 'field',
    value: draft[name],
    onChange: ({ target }: ChangeEvent<{ value: string }>) => edit({ [name]: target.value }),
  })

  function submit(event: FormEvent): void {
    event.preventDefault()
    const text = validateList(draft)
    if (text) return setFault({ of: draft, text })
    setUnfolded(false)
    void screen.restart(draft)
  }

  return (
    <section className={styles.editor} aria-label="Your list" data-unfolded={isUnfolded}>
      <header className="column-head">
        <h2>Your list</h2>
        <p />
        <button className="quiet" disabled={waiting > 0} onClick={() => screen.showList()}>
          Show it again
        </button>
        <button className={`quiet ${styles.fold}`} aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          {isUnfolded ? 'Close' : 'Edit or copy'}
        </button>
      </header>
      <div>
        <form onSubmit={submit}>
          <label>
            Question
            <input {...field('prompt')} placeholder="What your assistant asks" />
          </label>
          <div className={styles.row}>
            <div>
              <span aria-hidden>Answer</span>
              <Choice
                legend="Answer"
                look="switch"
                options={KINDS}
                value={draft.kind}
                onChange={(kind) => edit({ kind })}
              />
            </div>
            <label>
              Language
              <select {...field('locale')}>
                {Object.entries(LANGUAGES).map(([code, { name }]) => (
                  <option key={code} value={code}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          </div>
          {draft.kind === 'yes-no' ? (
            <div className={styles.row}>
              <label>
                Label for yes
                <input {...field('yes')} placeholder={LANGUAGES[draft.locale].yes} />
              </label>
              <label>
                Label for no
                <input {...field('no')} placeholder={LANGUAGES[draft.locale].no} />
              </label>
            </div>
          ) : (
            <label>
              <span>
                Options <small>One on each line, as “label” or “label | detail”</small>
              </span>
              <textarea {...field('items')} rows={5} placeholder={'Your invoice | Stripe\nLunch on Friday | Maria'} />
            </label>
          )}
          {fault?.of === draft && <p role="alert">{fault.text}</p>}
          <button className={draft === list ? 'quiet' : 'primary'}>Start a chat with this list</button>
        </form>
        <TestFile text={createTestFile(list, turns)} />
      </div>
    </section>
  )
}
