import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'

/** An error in an input file. The message has the form `path:line: reason`. */
export class FileError extends Error {}

/** Reads a UTF-8 file, without its byte order mark and with `\n` line endings. Throws a `FileError` otherwise. */
export function readTextFile(path: string): string {
  const bytes = withFileErrors(path, () => readFileSync(path))
  // ASCII text in UTF-16 is valid UTF-8 in which every other character is NUL.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new FileError(`${path}: this is not UTF-8, but UTF-16 or another encoding. Save it as UTF-8`)
  }
  return new TextDecoder().decode(bytes).replaceAll(/\r\n?/g, '\n')
}

/** Runs `operation`, and rethrows its error as a `FileError` whose message starts with `prefix`. */
export function withFileErrors<Result>(prefix: string, operation: () => Result): Result {
  try {
    return operation()
  } catch (error) {
    throw new FileError(`${prefix}: ${(error as Error).message}`)
  }
}
