import { LANGUAGES } from '../generated/languages-by-require.js'

/** Returns a bundled language's files as JSON, or `null`. Each is loaded on first use, to keep startup fast. */
export const readBundledLanguage = (code: string): string => LANGUAGES.get(code)?.() ?? 'null'
