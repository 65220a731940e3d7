/** A word that is in no language's grammar. */
export const UNKNOWN_WORD = 'blorptang'

/** Substitutes each of `texts` for the next `_` in `frame`. */
export const fillTemplate = (frame, ...texts) => frame.replaceAll('_', () => texts.shift() ?? '_')

/** Inserts `word` at a word boundary of `text`. The boundaries include its start and end, and `gapIndex` wraps. */
export function insertWord(text, word, gapIndex) {
  const words = text.split(' ')
  return words.toSpliced(gapIndex % (words.length + 1), 0, word).join(' ')
}

export const insertAtEveryGap = (text, word) =>
  Array.from({ length: text.split(' ').length + 1 }, (_, gapIndex) => insertWord(text, word, gapIndex))

/** Returns the words and emoji of `text`, without case, accents or punctuation. */
export const tokenize = (text) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu) ?? []

/** Returns a predicate for whether a text consists only of `phrases`. */
export function createPhraseMatcher(phrases) {
  const normalize = (text) => `${tokenize(text).join(' ')} `
  const normalizedPhrases = phrases.map(normalize)
  const isCovered = (remainingText) =>
    remainingText.trim() === '' ||
    normalizedPhrases.some(
      (phrase) => remainingText.startsWith(phrase) && isCovered(remainingText.slice(phrase.length)),
    )
  return (text) => isCovered(normalize(text))
}
