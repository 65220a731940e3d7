import { readdirSync, readFileSync } from 'node:fs'
import { describe } from 'node:test'
import { createGrammarArbitraries } from './grammar.mjs'
import { PLAIN_LABELS, WIDGET_TITLES } from './screens.mjs'

const LANGUAGES_URL = new URL('../../../languages/', import.meta.url)

/** Expands "I/we agree" to "I agree" and "we agree". */
const expandAlternatives = (phrase) =>
  phrase
    .split(' ')
    .reduce(
      (prefixes, word) =>
        prefixes.flatMap((prefix) => word.split('/').map((alternative) => `${prefix} ${alternative}`.trim())),
      [''],
    )

/** Loads ../languages/`code`.json, and adds arbitraries for that language's grammar. */
function loadLanguage(code) {
  const language = JSON.parse(readFileSync(new URL(`../languages/${code}.json`, import.meta.url), 'utf8'))
  for (const key of ['otherConsent', 'otherCourtesy']) language[key] = language[key].flatMap(expandAlternatives)
  const numbers = ['1', '2', '3', ...language.several.counts]
  const slots = {
    label: PLAIN_LABELS,
    name: PLAIN_LABELS,
    widget: WIDGET_TITLES,
    ordinal: language.ordinals,
    number: numbers,
    digits: numbers.slice(0, 3),
    letter: ['b', 'd'],
    clock: ['3:00'],
    command: Object.values(language.declared),
    verb: [language.confirm.echoes[0]],
    pause: ['', ','],
    other: ['xylo'],
  }
  return { code, ...language, grammar: createGrammarArbitraries(new URL(`${code}/`, LANGUAGES_URL), slots) }
}

export const languages = readdirSync(LANGUAGES_URL, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => loadLanguage(name))

const requestedCode = process.env.PROPERTY_LANGUAGE

export function describeEachLanguage(defineTests) {
  const selectedLanguages = languages.filter(({ code }) => code === (requestedCode ?? code))
  if (selectedLanguages.length === 0)
    throw new Error(`No language matches PROPERTY_LANGUAGE=${requestedCode ?? ''} in languages/.`)
  for (const language of selectedLanguages) describe(language.code, () => defineTests(language))
}
