const MAX_ERROR_LENGTH = 300

/** Emits a `ChatArbiterWarning` on the process. Never throws, whatever value `error` is. */
export function emitWarning(message: string, error?: unknown): void {
  process.emitWarning(error === undefined ? message : `${message} It threw ${quoteError(error)}`, 'ChatArbiterWarning')
}

/** The error may contain user input, so it is escaped to prevent log injection. */
function quoteError(error: unknown): string {
  try {
    return JSON.stringify(String(error).slice(0, MAX_ERROR_LENGTH))
  } catch {
    return 'a value that cannot be converted to a string'
  }
}
