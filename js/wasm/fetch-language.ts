import { LANGUAGES } from '../generated/languages-by-import.js'

/** Returns a bundled language's files as JSON, or `null`. A bundler emits each as a chunk, fetched on first use. */
export const fetchLanguage = async (code: string): Promise<string> => (await LANGUAGES.get(code)?.())?.default ?? 'null'
