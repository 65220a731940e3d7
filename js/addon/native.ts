import type { Engine } from '../router/engine.js'
import { loadAddon } from './load-addon.js'

/** One router's model clients and pick metrics. Every string but a warning or a caller's name is JSON. */
export interface NativePicker {
  readonly minConfidence: number
  readonly deadlineMs: number
  pick(request: string, environment: string, caller?: string): Promise<string>
  /** Validates a custom picker's report, and records it in the metrics. */
  review(request: string, report: string, latencyMs: number): string
  stats(): string
  takeWarnings(): string[]
}

interface Addon {
  Arbiter: new (settings: string, minConfidence: number, log: boolean) => Engine
  Picker: new (config: string) => NativePicker
  /** Takes `{ code, shipped, own }` and returns the language's missing entries, both as JSON. */
  checkLanguage(request: string): string
  readPickRequest(request: string): string
  shouldApplyTypoFallback(request: string): boolean
}

export const native = loadAddon() as Addon
