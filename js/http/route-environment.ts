import { readFileSync } from 'node:fs'
import { createConfigError } from '../common/validate-options.js'
import { GOOGLE_KEY_VARIABLES, readFirstVariable, readVariable } from '../model/environment.js'
import { emitWarning } from '../model/warning.js'
import type { Variables } from '../router/config.js'

/** Sources of configuration other than the server's environment. */
export interface EnvironmentOptions {
  /**
   * Next.js inlines `NEXT_PUBLIC_` values into the app's code at build time, but not into this package. Pass them
   * explicitly: `{ NEXT_PUBLIC_GROUNDING_LLM_FALLBACK: process.env.NEXT_PUBLIC_GROUNDING_LLM_FALLBACK }`.
   */
  env?: Variables
  /** A JSON file with `GEMINI_API_KEY` or `GOOGLE_API_KEY`, read when the environment has no key. It may be absent. */
  keyFile?: string
}

/** Google's API keys have at least 39 characters, so a value up to this length is a placeholder. */
const MAX_PLACEHOLDER_LENGTH = 20

/** Returns the variables that override `process.env` for a route. Throws when a value of `env` is not a string. */
export function resolveRouteEnvironment({ env, keyFile }: EnvironmentOptions): Variables {
  for (const [name, value] of Object.entries(env ?? {})) {
    if (value !== undefined && typeof value !== 'string') throw createConfigError(`env.${name}: expected a string`)
  }
  // Set by the `server.js` of a standalone build, which usually runs without the build's environment.
  if (!env && readVariable('__NEXT_PRIVATE_STANDALONE_CONFIG')) {
    emitWarning(
      'A route cannot see NEXT_PUBLIC_ switches that were set at build time. Give them in `env`, or `env: {}`.',
    )
  }
  const hasKey = (readFirstVariable(GOOGLE_KEY_VARIABLES, env)?.length ?? 0) > MAX_PLACEHOLDER_LENGTH
  const key = keyFile && !hasKey && readKeyFile(keyFile)
  return { ...env, ...(key && { GOOGLE_API_KEY: key }) }
}

function readKeyFile(path: string): string | undefined {
  try {
    const { GEMINI_API_KEY, GOOGLE_API_KEY } = JSON.parse(new TextDecoder().decode(readFileSync(path)))
    return [GEMINI_API_KEY, GOOGLE_API_KEY].find((key) => key && typeof key === 'string')
  } catch (error) {
    // A `SyntaxError`'s message quotes the file's content, which includes the key.
    const { code = 'not a JSON object' } = error as NodeJS.ErrnoException
    if (code !== 'ENOENT') emitWarning(`keyFile ${JSON.stringify(path)} cannot be read: ${code}.`)
    return undefined
  }
}
