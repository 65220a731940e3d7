// Generates one module per directory in languages/, which Node and bundlers load on first use.
import { readdirSync, readFileSync } from 'node:fs'
import { createStringModule, writeGeneratedFile } from './generated.mjs'

const FILE_NAMES = { words: 'words.txt', sentences: 'sentences.txt', numbers: 'numbers.txt', wording: 'wording.json' }

// English is compiled into the core.
const languageCodes = readdirSync('languages', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'en')
  .map(({ name }) => name)

for (const code of languageCodes) {
  const fileContents = Object.entries(FILE_NAMES).map(([key, file]) => [
    key,
    readFileSync(`languages/${code}/${file}`, 'utf8'),
  ])
  writeGeneratedFile(`languages/${code}.js`, createStringModule(JSON.stringify(Object.fromEntries(fileContents))))
}

// Each path is a string literal, because bundlers and file tracers analyze these calls statically.
for (const loadFunction of ['require', 'import']) {
  const entries = languageCodes.map((code) => `  ['${code}', () => ${loadFunction}('./languages/${code}.js')],\n`)
  writeGeneratedFile(`languages-by-${loadFunction}.js`, `exports.LANGUAGES = new Map([\n${entries.join('')}])\n`)
}
