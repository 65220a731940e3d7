import * as v from 'valibot'
import { listPanels } from './host-simulator.js'
import { ConversationFile, type ConversationSetup, CorpusLine, Screen, type Step } from './schema.js'
import { FileError, readTextFile, withFileErrors } from './text-file.js'
import { formatIssue, readYamlFile } from './yaml-file.js'

/** A step with its `path:line`. */
export type LocatedStep = Step & { location: string }

export interface ScriptedConversation extends ConversationSetup {
  steps: LocatedStep[]
}

/** Reads a conversation file or a corpus. Throws a `FileError` for anything that is not in the format. */
export function readConversations(path: string): ScriptedConversation[] {
  if (/\.(jsonl|ndjson)$/i.test(path)) return readCorpus(path)
  const { value: conversations, getLocation } = readYamlFile(path, ConversationFile)
  return conversations.map((conversation, index) => {
    const steps = conversation.steps.map((step, stepIndex) => ({
      ...step,
      location: getLocation([index, 'steps', stepIndex]),
    }))
    validateTitles([{ screen: conversation.screen, location: getLocation([index, 'screen']) }, ...steps])
    return { ...conversation, steps }
  })
}

/** Reads a file whose top level is a screen. */
export function readScreen(path: string): Screen {
  const { value: screen, getLocation } = readYamlFile(path, Screen)
  validateTitles([{ screen, location: getLocation([]) }])
  return screen
}

/** Reads a corpus, which has one JSON case per line, as conversations of one step each. */
function readCorpus(path: string): ScriptedConversation[] {
  const lines = readTextFile(path).split('\n')
  if (lines.every((line) => line.trim() === '')) throw new FileError(`${path}: there are no cases`)
  return lines.flatMap((line, index) => {
    if (line.trim() === '') return []
    const location = `${path}:${index + 1}`
    const json = withFileErrors(`${location}: expected one JSON object a line`, () => JSON.parse(line))
    const parsed = v.safeParse(CorpusLine, json)
    if (!parsed.success) throw new FileError(`${location}: ${formatIssue(parsed.issues[0])}`)
    const { input, options, expect } = parsed.output
    const expectations = expect === 'none' ? { safe: true as const } : { executes: options[expect] }
    return { name: location, steps: [{ location, show: options, say: input, ...expectations }] }
  })
}

/** A misspelled title would silently leave a list unfocused or fresh, and the conversation would test the wrong case. */
function validateTitles(updates: { screen?: Screen; location: string }[]): void {
  const knownTitles = updates.flatMap(({ screen = {} }) => listPanels(screen)).map(({ title }) => title)
  for (const { screen, location } of updates) {
    const referencedTitles = [screen?.focus, screen?.drawer, ...(screen?.stale ?? []), ...(screen?.partial ?? [])]
    const unknownTitle = referencedTitles.find((title) => title && !knownTitles.includes(title))
    if (unknownTitle) throw new FileError(`${location}: no list or panel is called "${unknownTitle}"`)
  }
}
