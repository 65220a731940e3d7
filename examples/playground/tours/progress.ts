import type { Milestone } from '../chat/log'
import type { Tour } from './tours'

/** After one of these the list that a tour's next step speaks of is gone. */
const TERMINAL_MILESTONES: Milestone[] = ['opened', 'removed', 'picked', 'stopped', 'declined']

/** How many of the steps are done, or `left` when the user has gone where the rest would make no sense. */
export function getProgress({ steps }: Tour, milestones: Milestone[]): number | 'left' {
  let done = 0
  for (const milestone of milestones) {
    const step = steps[done]
    if (!step) break
    if (step.until.includes(milestone)) done++
    else if (TERMINAL_MILESTONES.includes(milestone)) return 'left'
  }
  return done
}
