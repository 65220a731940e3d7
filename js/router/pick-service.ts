import type { PickerStats, PickRequest } from '../../wire.js'
import type { GroundingResult, PickOptions } from './config.js'

/** A router's access to its model or custom picker. */
export interface PickService {
  minConfidence: number
  /** Whether a model or picker is configured, and `options` permit its use. */
  isAvailable(options?: PickOptions): boolean
  /** Takes a `PickRequest` and returns a validated `PickReport`, both as JSON. Never rejects. */
  pick(request: string, options?: PickOptions): Promise<string>
  groundingLlm(request: PickRequest, options?: PickOptions): Promise<GroundingResult>
  getStats(): PickerStats
}
