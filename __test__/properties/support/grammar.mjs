// Compiles a language's templates into arbitraries, so that the tests cover every word and sentence of its grammar.
import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'

const TOKEN_PATTERN = /"[^"]+"|[()[\]|&!*+]|<\w+>|\{\w+\}|[^\s()[\]|<{]+/g

/** Parses each line into its template tokens and its rule name. A sentence has no rule name. */
const parseGrammarFile = (url) =>
  readFileSync(url, 'utf8')
    .split('\n')
    .map((line) => /^(?:(?<rule><\w+>)\s*=)?(?<template>.*)/.exec(line.replace(/\/\/.*|^##.*/, '').trim()).groups)
    .map(({ rule, template }) => ({ rule, tokens: template.match(TOKEN_PATTERN) ?? [] }))
    .filter(({ tokens }) => tokens.length > 0)

const EMPTY_TEXT = fc.constant('')
const joinWords = (texts) =>
  texts
    .filter(Boolean)
    .join(' ')
    .replaceAll(/ (?=[,:])/g, '')

/** Generates a superset of what the template matches, because lookaheads are ignored. */
function compileTemplate([...tokens], resolveReference) {
  function parseAlternatives() {
    const sequences = [[]]
    for (let token; (token = tokens.shift()) && token !== ')' && token !== ']';) {
      const parts = sequences.at(-1)
      if (token === '|') sequences.push([])
      else if (token === '&' || token === '!') parseTerm(tokens.shift())
      else if (token === '*' || token === '+')
        parts.push(fc.array(parts.pop(), { minLength: Number(token === '+'), maxLength: 2 }).map(joinWords))
      else if (!token.startsWith('@')) parts.push(parseTerm(token))
    }
    return fc.oneof(...sequences.map((parts) => fc.tuple(...parts).map(joinWords)))
  }
  function parseTerm(token) {
    if (token === '(') return parseAlternatives()
    if (token === '[') return fc.oneof({ weight: 2, arbitrary: EMPTY_TEXT }, parseAlternatives())
    return /^[<{]/.test(token) ? resolveReference(token) : fc.constant(token.replaceAll('"', ''))
  }
  return parseAlternatives()
}

/** `slots` has the texts for each `{slot}`, and `slots.other` those for the rest. */
export function createGrammarArbitraries(directoryUrl, slots) {
  const lines = ['words.txt', 'sentences.txt', 'numbers.txt'].flatMap((file) =>
    parseGrammarFile(new URL(file, directoryUrl)),
  )
  const compileLines = (selectedLines) =>
    selectedLines.length > 0
      ? fc.oneof(...selectedLines.map(({ tokens }) => compileTemplate(tokens, resolveReference)))
      : EMPTY_TEXT
  const compiledRules = new Map()
  function resolveReference(name) {
    if (name.startsWith('{')) return fc.constantFrom(...(slots[name.slice(1, -1)] ?? slots.other))
    if (!compiledRules.has(name)) compiledRules.set(name, compileLines(lines.filter(({ rule }) => rule === name)))
    return compiledRules.get(name)
  }
  const hasLabel = ({ tokens }) =>
    tokens.some((token) => token === '{label}' || lines.some((line) => line.rule === token && hasLabel(line)))
  const sentences = lines.filter(({ rule }) => !rule)
  return {
    words: [...new Set(lines.flatMap(({ tokens }) => tokens))].filter((token) => /^[\p{L}\p{So}'-]+$/u.test(token)),
    phrase: compileLines(lines.filter(({ rule }) => rule)).filter(Boolean),
    sentence: compileLines(sentences),
    /** A sentence that can name an item. */
    labelSentence: compileLines(sentences.filter(hasLabel)),
  }
}
