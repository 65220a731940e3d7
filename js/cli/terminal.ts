import { styleText } from 'node:util'

/** An invalid command line. */
export class UsageError extends Error {}

/** Part of a line: plain text, or text with a style that is applied when the terminal supports color. */
export type Span = string | [style: 'red' | 'green' | 'cyan' | 'dim', text: string]

/** Control characters, which start escape sequences or break the line, and the marks that reorder text. */
const UNSAFE_CHARACTERS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu

/** Replaces unsafe characters with `\uXXXX`. Labels and messages come from files, and must not control the terminal. */
function escapeText(text: string): string {
  return text.replaceAll(
    UNSAFE_CHARACTERS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Prints one line to standard output. All of the command's output goes through this or `printError`. */
export function printLine(...spans: Span[]): void {
  const formatSpan = (span: Span): string =>
    typeof span === 'string' ? escapeText(span) : styleText(span[0], escapeText(span[1]))
  console.log(spans.map(formatSpan).join(''))
}

/** Prints one or more lines to standard error. */
export function printError(text: string): void {
  console.error(text.split('\n').map(escapeText).join('\n'))
}
