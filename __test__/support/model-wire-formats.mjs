// Each provider's request validation and response format. The Gemini formats follow @google/genai 3.12.0.

const STATUSES = { 400: 'INVALID_ARGUMENT', 403: 'PERMISSION_DENIED', 404: 'NOT_FOUND', 429: 'RESOURCE_EXHAUSTED' }

/** Creates an error response in Google's format. */
export function createGoogleError(code, message, details) {
  return { status: code, body: { error: { code, message, status: STATUSES[code] ?? 'UNAVAILABLE', details } } }
}

/** Creates an error response in OpenAI's format. The Decisions API uses the same string `code`. */
export function createOpenaiError(status, code, fields) {
  return { status, body: { error: { message: 'no', type: 'invalid_request_error', param: null, code, ...fields } } }
}

/** Creates the body of a generateContent response. */
export function createGenerateContentBody(parts, finishReason = 'STOP') {
  return { candidates: [{ content: { role: 'model', parts }, finishReason }] }
}

export class RequestRejection extends Error {
  constructor(code, message, details) {
    super(message)
    this.response = createGoogleError(code, message, details)
  }
}

function requireCondition(condition, message) {
  if (!condition) throw new RequestRejection(400, message)
}

function rejectUnknownFields(object, fields) {
  for (const field of Object.keys(object)) requireCondition(fields.includes(field), `unknown field ${field}`)
}

function validateModel(model) {
  if (!/^gemini-(?!2\.0-)[\w.-]+$/.test(model)) throw new RequestRejection(404, `there is no model ${model}`)
}

function validateSchema(schema) {
  rejectUnknownFields(schema, ['type', 'enum', 'properties', 'required', 'additionalProperties', 'minimum', 'maximum'])
  Object.values(schema.properties ?? {}).forEach(validateSchema)
}

function validateThinkingConfig(model, config = {}) {
  rejectUnknownFields(config, ['thinkingLevel', 'thinkingBudget'])
  const { thinkingLevel: level, thinkingBudget: budget } = config
  if (model.startsWith('gemini-2.5'))
    return requireCondition(level === undefined, `${model} does not support a thinking level`)
  requireCondition(budget === undefined, `${model} does not support a thinking budget`)
  const hasMinimal = /^gemini-(3\.[15]-flash-lite|3(\.[56])?-flash|helium)(-preview)?$/.test(model)
  const levels = [undefined, 'LOW', 'MEDIUM', 'HIGH', ...(hasMinimal ? ['MINIMAL'] : [])]
  requireCondition(levels.includes(level), `${model} does not support the thinking level ${level}`)
}

const generateContent = {
  provider: 'gemini',
  path: /^\/v1(beta)?\/models\/(?<model>[^/]+):generateContent$/,
  requiresApiKey: true,
  parseRequest(body, { model }) {
    validateModel(model)
    rejectUnknownFields(body, ['systemInstruction', 'contents', 'generationConfig'])
    const config = body.generationConfig
    rejectUnknownFields(config, ['maxOutputTokens', 'thinkingConfig', 'responseMimeType', 'responseJsonSchema'])
    requireCondition(config.responseMimeType === 'application/json', 'a schema needs the JSON media type')
    requireCondition(body.contents.at(-1).role === 'user', 'the last turn must be the user’s')
    validateSchema(config.responseJsonSchema)
    validateThinkingConfig(model, config.thinkingConfig)
    return { model, data: body.contents.at(-1).parts[0].text }
  },
  createResponseBody: (choice) => createGenerateContentBody([{ text: JSON.stringify(choice) }]),
}

const decisions = {
  provider: 'gemini-decisions',
  path: /^\/v1beta\/decisions$/,
  requiresApiKey: true,
  parseRequest(body) {
    validateModel(body.model)
    rejectUnknownFields(body, ['model', 'input', 'questions'])
    const question = body.questions.pick
    rejectUnknownFields(question, ['type', 'instructions', 'criteria'])
    requireCondition(question.type === 'choice' && question.instructions, 'a choice needs instructions')
    const ids = Object.keys(question.criteria)
    requireCondition(ids.length >= 2 && ids.length <= 255, 'a choice has from 2 to 255 options')
    requireCondition(!ids.some((id) => /^$|^\s|\s$|\p{Cc}/u.test(id)), 'an option id is malformed')
    return { model: body.model, data: body.input }
  },
  createResponseBody: ({ choiceId, confidence }) => ({
    answers: { pick: { type: 'choice', choice: choiceId, confidence, probabilities: { [choiceId]: confidence } } },
  }),
}

function validateReasoningParameters({ max_tokens, temperature = 1 }) {
  const param = max_tokens === undefined ? temperature !== 1 && 'temperature' : 'max_tokens'
  if (!param) return
  const response = createOpenaiError(400, param === 'max_tokens' ? 'unsupported_parameter' : 'unsupported_value', {
    param,
  })
  throw Object.assign(new RequestRejection(400, `this model does not support ${param}`), { response })
}

const chatCompletions = {
  provider: 'openai',
  path: /^\/v1\/chat\/completions$/,
  parseRequest(body) {
    rejectUnknownFields(body, [
      'model',
      'messages',
      'max_tokens',
      'max_completion_tokens',
      'temperature',
      'response_format',
    ])
    if (/^(o\d|gpt-5)/.test(body.model)) validateReasoningParameters(body)
    const { name, strict, schema } = body.response_format.json_schema
    requireCondition(name && strict && schema.additionalProperties === false, 'a strict schema is named and closed')
    validateSchema(schema)
    return { model: body.model, data: body.messages.at(-1).content }
  },
  createResponseBody: (choice) => ({
    choices: [{ message: { role: 'assistant', content: JSON.stringify(choice) }, finish_reason: 'stop' }],
  }),
}

export const WIRE_FORMATS = [generateContent, decisions, chatCompletions]
