import type { Milestone } from '../chat/log'
import { getProgress } from '../tours/progress'
import type { Tour } from '../tours/tours'
import styles from './guide.module.css'

interface Props {
  tour: Tour
  nextTour: Tour
  milestones: Milestone[]
  isBusy: boolean
  onStart(tour: Tour): void
  onSay(message: string): void
}

export function Guide(props: Props) {
  const { progressLabel, text, action, act } = describe(props)
  return (
    <section className={styles.guide} aria-label="Tour">
      <p aria-live="polite">
        <small>
          {props.tour.name} · {progressLabel}
        </small>
        {text}
      </p>
      {/* One button for every step, so that it keeps the focus and Enter walks through the tours. */}
      <button className="primary" aria-disabled={props.isBusy} onClick={props.isBusy ? undefined : act}>
        {action}
      </button>
    </section>
  )
}

function describe({ tour, nextTour, milestones, onStart, onSay }: Props) {
  const done = getProgress(tour, milestones)
  if (done === 'left') {
    const text = 'You have gone your own way. Carry on, or take the tour from its start.'
    return { progressLabel: 'paused', text, action: 'Start again', act: () => onStart(tour) }
  }
  const step = tour.steps[done]
  if (!step)
    return {
      progressLabel: 'done',
      text: tour.conclusion,
      action: `Next: ${nextTour.name}`,
      act: () => onStart(nextTour),
    }
  const progressLabel = `step ${done + 1} of ${tour.steps.length}`
  return { progressLabel, text: step.hint, action: `Send “${step.say}”`, act: () => onSay(step.say) }
}
