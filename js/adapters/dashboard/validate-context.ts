import { ArbiterError } from '../../common/errors.js'
import type { HostContext } from './host-types.js'

const REQUIRED_CALLBACKS = ['addMessage', 'handleSelectOption', 'openPanelDrawer'] as const

/** Throws `INVALID_REQUEST`, before anything is executed, if `ctx` lacks a field that some decision needs. */
export function validateContext(ctx: HostContext | undefined): void {
  if (!Array.isArray(ctx?.messages)) throw createContextError('messages: expected an array')
  for (const name of REQUIRED_CALLBACKS) {
    if (typeof ctx[name] !== 'function') throw createContextError(`${name}: expected a function`)
  }
}

export function validateInput({ trimmedInput }: HostContext): void {
  if (typeof trimmedInput !== 'string') throw createContextError('trimmedInput: expected a string')
}

function createContextError(reason: string): ArbiterError {
  return new ArbiterError('INVALID_REQUEST', `invalid ctx: ${reason}`)
}
