/** The outcome of a pick. Mirrors the core's `PickReport`. */
export type PickReport<Answer> =
  { answered: { answer: Answer } } | 'timedOut' | { failed: { cause: string; message: string } }
