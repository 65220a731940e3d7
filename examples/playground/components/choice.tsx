import { useEffect, useId, useRef } from 'react'
import styles from './choice.module.css'

interface Props<Value extends string> {
  legend: string
  look: 'switch' | 'tabs'
  /** Each value's label. */
  options: Record<Value, string>
  value: Value | undefined
  onChange(value: NoInfer<Value>): void
}

/** Radio buttons: one stop for the Tab key, arrow keys within, and a click on the current one does nothing. */
export function Choice<Value extends string>({ legend, look, options, value, onChange }: Props<Value>) {
  const name = useId()
  const chosen = useRef<HTMLLabelElement>(null)
  // On a narrow screen the tabs are one row that scrolls.
  useEffect(() => {
    if (look === 'tabs' && value) chosen.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [look, value])

  return (
    <div className={styles[look]} role="radiogroup" aria-label={legend}>
      {look === 'tabs' && <span aria-hidden>{legend}</span>}
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option} ref={option === value ? chosen : null} className={styles.option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </div>
  )
}
