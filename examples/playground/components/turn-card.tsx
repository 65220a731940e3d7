import type { Decision, ExplainedList, ExplainedWord, RoutingResult, Standing, WordRole } from 'chat-arbiter'
import type { TurnReport } from 'chat-arbiter/client'
import type { Turn } from '../chat/log'
import styles from './inspector.module.css'

const OUTCOMES: Record<Decision['type'], string> = {
  select_option: 'runs',
  select_options: 'runs',
  command: 'runs',
  execute_widget_item: 'runs',
  execute_referent: 'runs',
  open_panel: 'runs',
  clarify: 'asks',
  reply: 'replies',
  pass: 'left to the app',
}

const ROLES: Record<WordRole, string> = {
  pattern: 'phrasing',
  verb: 'verb',
  position: 'position',
  name: 'name',
  pronoun: 'pronoun',
  cue: 'which list',
  rest: 'for the app',
  veto: 'veto',
  leftover: 'left over',
}

const STANDINGS: Record<Standing, string> = {
  active: 'waiting',
  suspended: 'paused',
  demoted: 'earlier',
  stopped: 'closed',
  focused: 'in focus',
  unfocused: 'idle',
  stale: 'out of date',
}

export function TurnCard({ turn }: { turn: Turn }) {
  const { request, clicked } = turn
  const outcome = getOutcome(turn)
  return (
    <li className={styles.turn}>
      <header>
        <h3>{request.input ? `“${request.input}”` : clicked ? `Clicked ${clicked}` : 'On arrival'}</h3>
        <span data-outcome={outcome}>{outcome}</span>
      </header>
      {'error' in turn ? (
        <>
          <p>The router gave no answer, so it decided nothing. The next message carries on from before.</p>
          <small>
            Failed after {formatDuration(turn.roundTripMs)}:{' '}
            {turn.error instanceof Error ? turn.error.message : `${turn.error}`}
          </small>
        </>
      ) : (
        <Answer turn={turn} />
      )}
    </li>
  )
}

function Answer({ turn: { result, late, ranIn, roundTripMs } }: { turn: TurnReport }) {
  const { explanation, decision, tierLabel, trace } = result
  const { summary, words = [], lists = [] } = explanation ?? {}
  return (
    <>
      {late && <p>You clicked before this answer came, so the click stands and this was not carried out:</p>}
      <p>{summary ?? 'The router is switched off.'}</p>
      {words.length > 0 && <Words words={words} />}
      {words.length > 0 && lists.length > 0 && <Lists lists={lists} />}
      <details>
        <summary>
          {formatDuration(roundTripMs)} {ranIn === 'page' ? 'in the page' : 'on the server'}, {describeModel(result)}
        </summary>
        <pre>{JSON.stringify({ rule: tierLabel, decision, trace }, null, 2)}</pre>
      </details>
    </>
  )
}

/** Neighbours with one role share a caption. */
function Words({ words }: { words: ExplainedWord[] }) {
  const runs: ExplainedWord[] = []
  for (const { text, role } of words) {
    const last = runs.at(-1)
    if (last?.role === role) last.text += ` ${text}`
    else runs.push({ text, role })
  }
  return (
    <ul className={styles.words} aria-label="Words">
      {runs.map(({ text, role }, index) => (
        <li key={index} data-role={role}>
          <span>{text}</span> <small>{ROLES[role]}</small>
        </li>
      ))}
    </ul>
  )
}

function Lists({ lists }: { lists: ExplainedList[] }) {
  const competing = lists.filter(({ competed }) => competed)
  const others = lists.length - competing.length
  return (
    <ul className={styles.lists} aria-label="Lists">
      {competing.map(({ title, standing, size }, index) => (
        <li key={index} data-source={title === undefined ? 'chat' : 'widget'}>
          {title ?? 'Chat'}{' '}
          <small>
            {STANDINGS[standing]}, {size === 1 ? '1 item' : `${size} items`}
          </small>
        </li>
      ))}
      {others > 0 && (
        <li>
          <small>{others === 1 ? '1 list' : `${others} lists`} had no say</small>
        </li>
      )}
    </ul>
  )
}

function getOutcome(turn: Turn): string {
  if ('error' in turn) return 'failed'
  if (turn.late) return 'too late'
  // The app runs its own pills, and only tells the router.
  return turn.clicked && !turn.result.handled ? 'click' : OUTCOMES[turn.result.decision.type]
}

function describeModel({ provenance, trace }: RoutingResult): string {
  if (provenance === 'llm') return 'picked by the model'
  return trace.some(({ event }) => event === 'grounding_llm_called') ? 'the model did not pick' : 'no model'
}

/** Browsers round their clocks to a tenth of a millisecond. */
const formatDuration = (ms: number): string => (ms < 0.1 ? 'under 0.1 ms' : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`)
