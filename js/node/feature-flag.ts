import { readFirstVariable } from '../model/environment.js'
import type { Variables } from '../router/config.js'

const FLAG_VARIABLES = ['SELECTION_INTENT_ARBITRATION_V1', 'NEXT_PUBLIC_SELECTION_INTENT_ARBITRATION_V1']

/** Whether `SELECTION_INTENT_ARBITRATION_V1`, or its `NEXT_PUBLIC_` variant when it is unset, is currently `true`. */
export function isArbitrationEnabled(env?: Variables): boolean {
  return readFirstVariable(FLAG_VARIABLES, env) === 'true'
}
