// Request builders and result accessors shared by the tests.
import { createRouter } from '../../dist/index.js'

export const router = createRouter({ model: false })

export const createOptions = (...labels) => labels.map((label, index) => ({ id: `o${index}`, label }))
export const createOptionsShownEvent = (...labels) => ({ type: 'options_shown', options: createOptions(...labels) })

export function createWidget(title, labels, { segment, ...fields } = {}) {
  const items = labels.map((label) => (typeof label === 'string' ? { itemId: label, label } : label))
  return {
    widgetId: `w_${title}`,
    title,
    segments: [{ segmentId: 's', segmentType: 'list', items, ...segment }],
    ...fields,
  }
}

export const createDashboardContext = (fields) => ({ mode: 'dashboard', dashboard: fields })

/** Sends each message or request in order on `screen`, and returns the last result. `screen.router` is optional. */
export async function runTurns(screen, ...turns) {
  const { router: activeRouter = router, events, ...sharedFields } = screen
  let result
  for (const turn of turns) {
    const request = typeof turn === 'string' ? { input: turn } : turn
    result = await activeRouter.dispatchRouting({
      nowMs: 0,
      ...sharedFields,
      ...(!result && { events }),
      state: result?.state,
      ...request,
    })
  }
  return result
}

/** Returns the label of the item that `decision` executes, if any. */
export const getExecutedLabel = (decision) =>
  decision.option?.label ?? decision.itemLabel ?? decision.panelTitle ?? decision.candidateLabel

export const getPillLabels = (decision) => decision.options?.map(({ label }) => label)
