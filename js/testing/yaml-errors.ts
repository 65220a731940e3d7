// YAML silently reinterprets some unquoted text, so that a conversation would test something other than what it says.
import { type Document, type ErrorCode, isPair, type Scalar, visit } from 'yaml'

export interface YamlError {
  offset: number
  message: string
}

/** Replacements for parser messages that address its API's users. */
const MESSAGES_BY_CODE: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: 'a second YAML document starts here. Remove the `---`, or split the file',
  TAG_RESOLVE_FAILED: 'YAML reads text that starts with ! as a tag. Quote it',
}

/** Invisible whitespace errors, for which the parser reports an unrelated error at a later position. */
const WHITESPACE_ERRORS: [RegExp, string][] = [
  [/^ *\t[ \t]*[^\s#]/m, 'this line is indented with a tab. YAML takes only spaces'],
  [/(^[ -]*|:)\u00a0/m, 'this line has a no-break space, as text from a web page may. YAML takes only plain spaces'],
]

/** Matches a # that is part of the text. An intended comment has a space after its #, and then words. */
const HASH_IN_TEXT = /^[ \t]*#(\S| \d+\s*$)/
const BOOLEAN_OR_TEXT_KEYS = ['asks', 'replies', 'target']

/** Returns the first syntax error or misinterpreted scalar in `document`. */
export function findYamlError(document: Document, source: string): YamlError | undefined {
  for (const [pattern, message] of document.errors.length > 0 ? WHITESPACE_ERRORS : []) {
    if (pattern.test(source)) return { offset: source.search(pattern), message }
  }

  const knownError = [...document.errors, ...document.warnings].find(({ code }) => code in MESSAGES_BY_CODE)
  const error = knownError ?? document.errors[0]
  const syntaxError = error && { offset: error.pos[0], message: MESSAGES_BY_CODE[error.code] ?? error.message }
  const scalarError = knownError ? undefined : findScalarError(document, source)
  // In a flow collection, a # also comments out the closing bracket, which causes a syntax error at a later offset.
  return scalarError && (!syntaxError || scalarError.offset <= syntaxError.offset) ? scalarError : syntaxError
}

function findScalarError(document: Document, source: string): YamlError | undefined {
  let error: YamlError | undefined
  visit(document, {
    Scalar(role, scalar, ancestors) {
      if (role === 'key' || scalar.type !== 'PLAIN' || !scalar.range) return undefined
      const [offset, end] = scalar.range
      const restOfLine = source.slice(end).split('\n', 1).join()
      const message = diagnoseScalar(String(ancestors.findLast(isPair)?.key), scalar, restOfLine)
      error = message === undefined ? undefined : { offset, message }
      return error && visit.BREAK
    },
  })
  return error
}

/** Returns the error message for an unquoted scalar that is the value of `key` or an element of it, if it has an error. */
function diagnoseScalar(key: string, { value, source = '' }: Scalar, restOfLine: string): string | undefined {
  if (key === 'say') {
    if (source === '') return '`say` is empty. Quote a message that starts with #'
    if (typeof value === 'boolean' || (value === null && source !== 'null')) {
      return `YAML reads ${source} as ${value}, not as a message. Quote it`
    }
  }
  if (BOOLEAN_OR_TEXT_KEYS.includes(key) && /^(yes|no|on|off)$/i.test(source)) {
    return `\`${key}: ${source}\` would look for the text "${source}". Write true or false, or quote the text`
  }
  if (key !== 'name' && typeof value !== 'boolean' && HASH_IN_TEXT.test(restOfLine)) {
    return `YAML drops ${JSON.stringify(restOfLine.trim())} as a comment. Quote the text, or start a comment with "# "`
  }
  return undefined
}
