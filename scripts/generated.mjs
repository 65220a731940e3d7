import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/**
 * Writes `content` to dist/generated/`name`. The type declarations of these files are in js/generated/.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function writeGeneratedFile(name, content) {
  const path = join('dist', 'generated', name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
}

/**
 * Returns a CommonJS module that exports `text`. Bundlers and file tracers follow imports, but not file reads.
 * @param {string} text
 * @returns {string}
 */
export const createStringModule = (text) => `module.exports = ${JSON.stringify(text)}\n`
