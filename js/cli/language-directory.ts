import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { LanguageFiles } from '../../wire.js'
import { native } from '../addon/native.js'
import { readBundledLanguage } from '../router/bundled-languages.js'
import { FileError, readTextFile, withFileErrors } from '../testing/text-file.js'

const FILE_NAMES = { words: 'words.txt', sentences: 'sentences.txt', numbers: 'numbers.txt', wording: 'wording.json' }

export interface LanguageDirectory {
  path: string
  code: string
  /** The additions to the bundled language, or the whole of a new language. */
  files: LanguageFiles
  /** Descriptions of the entries that English has and this language does not. */
  missingEntries: string[]
}

/** Reads a directory whose name is a language code. Throws a `FileError` for an error in one of its files. */
export function readLanguageDirectory(path: string): LanguageDirectory {
  const existingFiles = Object.entries(FILE_NAMES).filter(([, name]) => existsSync(join(path, name)))
  if (existingFiles.length === 0) {
    const names = Object.values(FILE_NAMES).join(' or ')
    throw new FileError(`${path}: a directory is read as a language, and this one has no ${names}`)
  }
  const code = basename(resolve(path))
  const contents = Object.fromEntries(existingFiles.map(([key, name]) => [key, readTextFile(join(path, name))]))
  const bundledFiles = JSON.parse(readBundledLanguage(code))
  const files = isDeepStrictEqual(contents, bundledFiles) ? {} : contents
  const request = JSON.stringify({ code, shipped: bundledFiles, own: files })
  return { path, code, files, missingEntries: JSON.parse(withFileErrors(path, () => native.checkLanguage(request))) }
}
