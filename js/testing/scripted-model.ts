import type { PickAnswer, PickRequest } from '../../wire.js'
import type { RouterConfig } from '../router/config.js'
import type { ModelScript } from './schema.js'

const DEFAULT_CONFIDENCE = 0.9

/** A picker that follows a step's `model` key, and records whether it was called. */
export class ScriptedModel {
  private request: PickRequest | undefined

  constructor(private readonly script: ModelScript | undefined) {}

  get routerConfig(): RouterConfig {
    return this.script === undefined ? { model: false } : { picker: async (request) => this.pick(request) }
  }

  findFailedExpectations(): string[] {
    const { script, request } = this
    if (script === undefined) return []
    if (script === 'unused') return request ? ['the model not to be asked'] : []
    if (!request) return ['the model to be asked']
    const labels = request.candidates.map(({ label }) => label)
    if (typeof script === 'string' || labels.includes(script.picks)) return []
    return [`the model to be offered ${JSON.stringify(script.picks)}, not only ${labels.join(', ')}`]
  }

  private pick(request: PickRequest): PickAnswer {
    const { script } = this
    this.request = request
    if (script === 'fails') throw new Error('the scripted model fails')
    if (script === 'invents') return { decision: 'select', choiceId: 'an id that was never offered', confidence: 1 }
    const candidate = typeof script === 'object' && request.candidates.find(({ label }) => label === script.picks)
    if (!candidate) return { decision: 'need_more_info', choiceId: null, confidence: 0 }
    return { decision: 'select', choiceId: candidate.id, confidence: script.confidence ?? DEFAULT_CONFIDENCE }
  }
}
