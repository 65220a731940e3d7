/** Written by scripts/build-languages.mjs. Maps a language code to a loader of its files' JSON. */
export const LANGUAGES: ReadonlyMap<string, () => string>
