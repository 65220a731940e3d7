/** Written by scripts/build-languages.mjs. Maps a language code to a loader of its files' JSON, one chunk each. */
export const LANGUAGES: ReadonlyMap<string, () => Promise<{ default: string }>>
