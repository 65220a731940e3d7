import type { RoutingResult, TraceEvent } from '../../wire.js'
import { ArbiterError } from '../common/errors.js'
import { serialize } from '../common/json.js'
import { POSITIVE_INTEGER, validateOptions } from '../common/validate-options.js'
import type { RouterConfig } from './config.js'
import { callEngine } from './engine.js'
import type { Router } from './router.js'
import { runTurn, type TurnServices } from './run-turn.js'

/** The parts that differ between a router in Node and one in WebAssembly. */
interface RouterParts extends TurnServices, Pick<RouterConfig, 'onEvent'> {
  /** Reports an exception from a caller's callback to the operator. */
  emitWarning(message: string, error: unknown): void
}

const PICK_OPTIONS = { caller: 'a string', mayPick: 'a function', env: 'an object' } as const
const TURN_OPTIONS = { ...PICK_OPTIONS, loadCatalog: 'a function', catalogTimeoutMs: POSITIVE_INTEGER } as const

/** Builds the public `Router` on either engine. */
export function buildRouter(parts: RouterParts): Router {
  const { engine, pickService, onEvent, emitWarning } = parts

  async function emitEvent(event: TraceEvent): Promise<void> {
    try {
      await onEvent?.(event)
    } catch (error) {
      emitWarning('onEvent failed.', error)
    }
  }

  return {
    async dispatchRouting(request, options) {
      if (options) validateOptions(options, TURN_OPTIONS)
      const output = runTurn(parts, serialize(request, 'request'), options)
      const result: RoutingResult = JSON.parse(typeof output === 'string' ? output : await output)
      if (onEvent) result.trace.forEach(emitEvent)
      return result
    },
    async dispatchRoutingJson(body, options) {
      if (options) validateOptions(options, TURN_OPTIONS)
      if (typeof body !== 'string' && !isUint8Array(body)) {
        throw new ArbiterError('INVALID_REQUEST', 'invalid request: expected a string or a Uint8Array')
      }
      const output = runTurn(parts, body, options)
      const json = typeof output === 'string' ? output : await output
      if (onEvent) JSON.parse(json).trace.forEach(emitEvent)
      return json
    },
    async groundingLlm(request, options) {
      if (options) validateOptions(options, PICK_OPTIONS)
      return pickService.groundingLlm(request, options)
    },
    stats: pickService.getStats,
    resolvePanel(request) {
      const json = serialize(request, 'request')
      return JSON.parse(callEngine(() => engine.resolvePanel(json)))
    },
    describeScreen(uiContext) {
      const json = serialize(uiContext ?? {}, 'request')
      return JSON.parse(callEngine(() => engine.describeScreen(json)))
    },
  }
}

/** `instanceof` fails for an array from another realm, as under Jest. */
function isUint8Array(value: unknown): boolean {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === 'Uint8Array'
}
