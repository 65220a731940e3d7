import * as v from 'valibot'
import { type Document, LineCounter, isAlias, isMap, isNode, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml'
import { FileError, readTextFile, withFileErrors } from './text-file.js'
import { findYamlError } from './yaml-errors.js'

const MAX_ALIAS_COUNT = 10_000
const NUMERIC_KEYS = ['wait', 'confidence']

/** Reads and validates a YAML file. `getLocation` returns the `path:line` of the node at a key path. */
export function readYamlFile<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
): { value: v.InferOutput<Schema>; getLocation: (keyPath: unknown[]) => string } {
  const lineCounter = new LineCounter()
  const formatLocation = (offset: number): string => `${path}:${Math.max(1, lineCounter.linePos(offset).line)}`
  const source = readTextFile(path)
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true })
  const error = findYamlError(document, source)
  if (error) throw new FileError(`${formatLocation(error.offset)}: ${error.message}`)

  preserveNumberSources(document)
  const getLocation = (keyPath: unknown[]): string => formatLocation(findOffset(document, keyPath))
  const value = withFileErrors(path, () => document.toJS({ maxAliasCount: MAX_ALIAS_COUNT }))
  const parsed = v.safeParse(schema, value)
  if (parsed.success) return { value: parsed.output, getLocation }
  // A misspelled key also causes a missing key, and the misspelling is the more useful report.
  const issue = parsed.issues.find(isUnknownKey) ?? parsed.issues[0]
  throw new FileError(`${getLocation(issue.path?.map(({ key }) => key) ?? [])}: ${formatIssue(issue)}`)
}

export function formatIssue(issue: v.BaseIssue<unknown>): string {
  const { key, origin } = issue.path?.at(-1) ?? {}
  if (isUnknownKey(issue)) return `unknown key \`${key}\``
  if (origin === 'key') return `\`${key}\` is missing`
  return typeof key === 'string' ? `\`${key}\`: ${issue.message}` : issue.message
}

const isUnknownKey = (issue: v.BaseIssue<unknown>): boolean => issue.expected === 'never'

/** Restores the source text of numbers that YAML would normalize, such as `say: 01` and `say: 1.50`. */
function preserveNumberSources(document: Document): void {
  visit(document, {
    Scalar(_key, scalar, ancestors) {
      const parent = ancestors.at(-1)
      const isNumericField = isPair(parent) && NUMERIC_KEYS.includes(String(parent.key))
      if (typeof scalar.value === 'number' && !isNumericField && String(scalar.value) !== scalar.source) {
        scalar.value = scalar.source
      }
    },
  })
}

/** Returns the source offset of the deepest node of `keyPath` that exists in `document`. */
function findOffset(document: Document, keyPath: unknown[]): number {
  let node: unknown = document.contents
  let offset = 0
  for (const key of keyPath) {
    if (isAlias(node)) node = node.resolve(document)
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && String(item.key) === key) : undefined
    node = isSeq(node) ? node.items[key as number] : pair?.value
    const sourceNode = pair?.key ?? node
    offset = (isNode(sourceNode) ? sourceNode.range?.[0] : undefined) ?? offset
  }
  return offset
}
