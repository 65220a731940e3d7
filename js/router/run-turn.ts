import type { Catalog, CatalogRequest } from '../../wire.js'
import { ArbiterError } from '../common/errors.js'
import { serialize } from '../common/json.js'
import { runWithTimeout } from '../common/timeout.js'
import type { TurnOptions } from './config.js'
import { callEngine, type Engine, type TurnDependency } from './engine.js'
import type { PickService } from './pick-service.js'

/** The engine, and the services that resolve a turn's dependencies. */
export interface TurnServices {
  engine: Engine
  pickService: PickService
  /** Returns the `files` argument of `Engine.addLanguage`. */
  loadLanguage(code: string): string | Promise<string>
}

interface Turn {
  body: Uint8Array | string
  nowMs: number
  options: TurnOptions | undefined
  /** The dependencies that have been resolved, as JSON. */
  answers?: { pick?: string; catalog?: string }
}

const DEFAULT_CATALOG_TIMEOUT_MS = 3000

/** Routes `body` and returns the result as JSON, synchronously unless the turn needs a language, a pick or a catalog. */
export function runTurn(services: TurnServices, body: Turn['body'], options?: TurnOptions): string | Promise<string> {
  const turn = { body, nowMs: Date.now(), options }
  const step = evaluateTurn(services, turn)
  if (typeof step === 'string') return step
  // The bytes are copied because the caller may reuse its buffer while the turn is suspended.
  return resumeTurn(services, { ...turn, body: typeof body === 'string' ? body : new Uint8Array(body) }, step)
}

function evaluateTurn({ engine, pickService }: TurnServices, turn: Turn): string | TurnDependency {
  const { body, nowMs, options, answers } = turn
  const hasPicker = (): boolean => pickService.isAvailable(options)
  const hasLoader = !answers?.catalog && options?.loadCatalog !== undefined
  const answersJson = answers && `{"pick":${answers.pick ?? null},"catalog":${answers.catalog ?? null}}`
  return callEngine(() => engine.route(body, nowMs, hasPicker, hasLoader, answersJson))
}

/** A turn is a pure function, so it is evaluated again from the start after each dependency is resolved. */
async function resumeTurn(services: TurnServices, turn: Turn, dependency: TurnDependency): Promise<string> {
  const { engine, pickService, loadLanguage } = services
  let step: string | TurnDependency = dependency
  while (typeof step !== 'string') {
    const { language, pick, catalog = '{}' }: TurnDependency = step
    if (language) {
      const files = await loadLanguage(language)
      callEngine(() => engine.addLanguage(language, files))
      step = evaluateTurn(services, turn)
    } else if (pick) {
      turn.answers = { ...turn.answers, pick: await pickService.pick(pick, turn.options) }
      step = evaluateTurn(services, turn)
    } else {
      step = evaluateWithCatalog(services, turn, await loadCatalog(JSON.parse(catalog), turn.options))
    }
  }
  return step
}

/** Rejects on timeout. Continuing with an empty catalog would tell the user that they have no workspaces. */
function loadCatalog(request: CatalogRequest, options: TurnOptions | undefined): Promise<Catalog | undefined> {
  const timeoutMs = options?.catalogTimeoutMs ?? DEFAULT_CATALOG_TIMEOUT_MS
  return runWithTimeout(
    (signal) => options?.loadCatalog?.(request, signal),
    timeoutMs,
    () => new ArbiterError('INVALID_CONFIG', `loadCatalog timed out after ${timeoutMs} ms`),
  )
}

/** The request has already been validated, so an error here is the server's `INVALID_CONFIG` and not the caller's. */
function evaluateWithCatalog(services: TurnServices, turn: Turn, catalog?: Catalog): string | TurnDependency {
  try {
    turn.answers = { ...turn.answers, catalog: serialize(catalog ?? {}, 'request') }
    return evaluateTurn(services, turn)
  } catch (error) {
    if (!(error instanceof ArbiterError) || error.code === 'INTERNAL') throw error
    throw new ArbiterError('INVALID_CONFIG', `loadCatalog returned an invalid catalog: ${error.message}`)
  }
}
