/**
 * Runs `operation` with a time limit. After `timeoutMs`, aborts its signal and rejects with `createError()`, whether
 * or not `operation` observes the signal.
 */
export async function runWithTimeout<Result>(
  operation: (signal: AbortSignal) => Result | Promise<Result>,
  timeoutMs: number,
  createError: () => Error,
): Promise<Result> {
  const controller = new AbortController()
  let timer: ReturnType<typeof setTimeout> | undefined
  const timeout = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      const error = createError()
      // Rejected first, so that this error wins over the one with which `operation` reacts to the abort.
      reject(error)
      controller.abort(error)
    }, timeoutMs)
  })
  try {
    return await Promise.race([timeout, operation(controller.signal)])
  } finally {
    clearTimeout(timer)
  }
}
