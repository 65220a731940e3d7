// The format of conversation files, screen files and corpora.
import * as v from 'valibot'

const Text = v.pipe(v.union([v.string(), v.number()], 'expected text'), v.transform(String))
const TextList = v.array(Text)
const TrueOrText = v.union([v.literal(true), Text], 'expected true or text')
/** An object that the router validates. */
const OpaqueObject = v.looseObject({})

const TIMESTAMP_ERROR = 'expected an ISO 8601 time with an offset, such as 2027-01-07T09:30:00Z'
/** Without an offset, the time would depend on the machine's time zone. */
const Timestamp = v.pipe(
  v.string(TIMESTAMP_ERROR),
  v.regex(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/, TIMESTAMP_ERROR),
  v.check((text) => !Number.isNaN(Date.parse(text)), TIMESTAMP_ERROR),
)

/** Accepts an object with `entries`, or text as shorthand for its label. */
const textOrObject = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.lazy((input) => (typeof input === 'object' ? v.strictObject(entries) : Text))

const Panel = textOrObject({ id: v.optional(Text), title: Text, type: v.optional(Text), badge: v.optional(Text) })
const ITEM_ENTRIES = {
  label: Text,
  id: v.optional(Text),
  sublabel: v.optional(Text),
  badge: v.optional(Text),
  aliases: v.optional(TextList),
}
const Item = textOrObject(ITEM_ENTRIES)
const Option = textOrObject({
  ...ITEM_ENTRIES,
  type: v.optional(Text),
  role: v.optional(v.picklist(['yes', 'no'])),
  destructive: v.optional(v.boolean()),
  data: v.optional(v.unknown()),
})

export const Screen = v.strictObject({
  panels: v.nullish(v.array(Panel)),
  lists: v.nullish(v.record(v.string(), v.array(Item))),
  focus: v.nullish(Text),
  activeId: v.nullish(Text),
  drawer: v.nullish(Text),
  stale: v.nullish(TextList),
  partial: v.nullish(TextList),
  uiContext: v.nullish(OpaqueObject),
  sessionState: v.nullish(OpaqueObject),
  catalog: v.nullish(OpaqueObject),
})

const ModelScript = v.lazy((input) =>
  typeof input === 'object'
    ? v.strictObject({ picks: Text, confidence: v.optional(v.number()) })
    : v.picklist(['abstains', 'fails', 'invents', 'unused']),
)

const EXPECTATION_ENTRIES = {
  executes: v.optional(v.lazy((input) => (Array.isArray(input) ? TextList : Text))),
  id: v.optional(Text),
  from: v.optional(Text),
  remainder: v.optional(Text),
  command: v.optional(Text),
  targets: v.optional(TextList),
  rest: v.optional(Text),
  asks: v.optional(TrueOrText),
  pills: v.optional(TextList),
  offers: v.optional(Text),
  replies: v.optional(TrueOrText),
  passes: v.optional(
    v.union([v.literal(true), v.picklist(['question', 'command', 'unmatched', 'correction', 'no_input'])]),
  ),
  target: v.optional(v.union([v.literal(false), Text], 'expected false or text')),
  corrects: v.optional(Text),
  reason: v.optional(v.string()),
  blockers: v.optional(v.pipe(v.array(v.string()), v.nonEmpty('expected at least one name'))),
  safe: v.optional(v.literal(true)),
}

/** The keys that describe the list in a step's `show`. */
const LIST_ENTRIES = {
  prompt: v.optional(Text),
  noun: v.optional(TextList),
  modal: v.optional(v.boolean()),
  multiple: v.optional(v.boolean()),
}

const Message = v.nullable(Text)
const hasAnyKey = (step: object, entries: object): boolean => Object.keys(entries).some((key) => key in step)
const hasExpectation = (step: object): boolean => hasAnyKey(step, EXPECTATION_ENTRIES)

const Step = v.pipe(
  v.strictObject({
    screen: v.optional(Screen),
    wait: v.optional(v.pipe(v.number(), v.minValue(0))),
    assistant: v.optional(Text),
    show: v.optional(v.array(Option)),
    ...LIST_ENTRIES,
    click: v.optional(Text),
    say: v.optional(v.lazy((input) => (Array.isArray(input) ? v.pipe(v.array(Message), v.nonEmpty()) : Message))),
    precedesQuestion: v.optional(v.boolean()),
    model: v.optional(ModelScript),
    ...EXPECTATION_ENTRIES,
  }),
  v.check((step) => Object.keys(step).length > 0, 'this step is empty'),
  v.check((step) => 'show' in step || !hasAnyKey(step, LIST_ENTRIES), 'this step describes a list without `show`'),
  v.check((step) => !('say' in step) || hasExpectation(step), 'this step has `say` but no expectation'),
  v.check(
    (step) => 'say' in step || !(hasExpectation(step) || 'model' in step),
    'this step has an expectation but no `say`',
  ),
)

const Settings = v.pipe(
  OpaqueObject,
  v.check((settings) => !('model' in settings), 'a model is scripted by a step, not set here'),
)

const Conversation = v.pipe(
  v.strictObject({
    name: Text,
    settings: v.optional(Settings),
    locale: v.optional(Text),
    now: v.optional(Timestamp),
    screen: v.optional(Screen),
    steps: v.array(Step),
  }),
  v.check(({ steps }) => steps.some(hasExpectation), 'this conversation has no expectation'),
)

export const ConversationFile = v.pipe(
  v.array(Conversation, 'expected a list of conversations'),
  v.nonEmpty('there are no conversations'),
)

/** A message, the list that it answers, and the index of the option that it selects. */
export const CorpusLine = v.pipe(
  v.object({
    input: Text,
    options: TextList,
    expect: v.union([v.number(), v.literal('none')], 'expected an index or "none"'),
  }),
  v.check(({ options, expect }) => expect === 'none' || expect in options, '`expect` is not the index of an option'),
)

export type Screen = v.InferOutput<typeof Screen>
export type ConversationSetup = Omit<v.InferOutput<typeof Conversation>, 'steps'>
export type Step = v.InferOutput<typeof Step>
export type ModelScript = v.InferOutput<typeof ModelScript>
export type ScriptedOption = v.InferOutput<typeof Option>
export type ScriptedList = Pick<Step, keyof typeof LIST_ENTRIES>
export type Expectations = Pick<Step, keyof typeof EXPECTATION_ENTRIES>
