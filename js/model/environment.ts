// The environment is read here and not in Rust, because Jest and worker threads have their own copies of `process.env`.
import type { Variables } from '../router/config.js'

export const GOOGLE_KEY_VARIABLES = ['GOOGLE_API_KEY', 'GEMINI_API_KEY']
export const MODEL_SWITCH_VARIABLES = ['GROUNDING_LLM_FALLBACK', 'NEXT_PUBLIC_GROUNDING_LLM_FALLBACK']

/** Returns a variable from `env`, or else from `process.env`. An empty value counts as unset. */
export function readVariable(name: string, env?: Variables): string | undefined {
  return (env?.[name] ?? process.env[name]) || undefined
}

/** Returns the value of the first variable in `names` that is set. */
export function readFirstVariable(names: string[], env?: Variables): string | undefined {
  for (const name of names) {
    const value = readVariable(name, env)
    if (value) return value
  }
  return undefined
}

/** Whether the environment enables the model: a switch is `true`, neither is `false`, and there is an API key. */
export function isModelEnabled(env?: Variables): boolean {
  const switches = MODEL_SWITCH_VARIABLES.map((name) => readVariable(name, env))
  const isSwitchedOn = switches.includes('true') && !switches.includes('false')
  return isSwitchedOn && readFirstVariable(GOOGLE_KEY_VARIABLES, env) !== undefined
}

/** Returns the native picker's `Environment` as JSON. */
export function serializeModelEnvironment(env?: Variables): string {
  return JSON.stringify({
    googleKey: readFirstVariable(GOOGLE_KEY_VARIABLES, env),
    googleUrl: readVariable('GOOGLE_GEMINI_BASE_URL', env),
    googleVersion: readVariable('GOOGLE_GENAI_API_VERSION', env),
    geminiModel: readVariable('GROUNDING_LLM_MODEL', env),
    httpProxy: readFirstVariable(['http_proxy', 'HTTP_PROXY'], env),
    httpsProxy: readFirstVariable(['https_proxy', 'HTTPS_PROXY'], env),
    noProxy: readFirstVariable(['no_proxy', 'NO_PROXY'], env),
    extraCertificates: readVariable('NODE_EXTRA_CA_CERTS', env),
  })
}
