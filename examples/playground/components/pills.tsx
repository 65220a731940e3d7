import type { HostOption } from 'chat-arbiter/client'
import { useEffect, useState } from 'react'
import styles from './pills.module.css'

interface Props {
  pills: HostOption[]
  shownAt: Date
  /** Nothing has been said since. */
  isLatest: boolean
  isRemoved(pill: HostOption): boolean
  onClick(pill: HostOption): void
}

/** How long the router takes a typed yes as consent. A click is held to the same. */
const CONSENT_MS = 5 * 60_000

const needsConsent = ({ type }: HostOption): boolean => type === 'confirm_delete' || type === 'answer'

export function Pills({ pills, shownAt, isLatest, isRemoved, onClick }: Props) {
  const isWaiting = isLatest && pills.some(needsConsent)
  const hasExpired = useHasPassed(isWaiting ? shownAt.getTime() + CONSENT_MS : undefined)
  return (
    <div className={styles.pills} role="group" aria-label="Options">
      {pills.map((pill) => (
        <button
          key={pill.id}
          data-type={pill.type}
          disabled={isRemoved(pill) || (needsConsent(pill) && (hasExpired || !isLatest))}
          // By its second click the chat has scrolled, and another pill may be under the pointer.
          onClick={({ detail }) => detail < 2 && onClick(pill)}
        >
          <span>{pill.label}</span> {pill.sublabel && <small>{pill.sublabel}</small>}
        </button>
      ))}
      {hasExpired && <small>This question has lapsed. Ask again to go ahead.</small>}
    </div>
  )
}

/** Looks at the clock each second, since one long timer would stand still while the computer sleeps. */
function useHasPassed(deadlineMs: number | undefined): boolean {
  const [passedMs, setPassedMs] = useState<number>()
  useEffect(() => {
    if (deadlineMs === undefined) return undefined
    const timer = setInterval(() => Date.now() >= deadlineMs && setPassedMs(deadlineMs), 1000)
    return () => clearInterval(timer)
  }, [deadlineMs])
  return deadlineMs !== undefined && passedMs === deadlineMs
}
