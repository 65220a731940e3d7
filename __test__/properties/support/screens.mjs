// Arbitraries for lists and screens, in the format of a conversation file.
import * as fc from 'fast-check'

/** Labels that are in no language's grammar, and that share no word. */
export const PLAIN_LABELS = ['Kyoto', 'Zanzibar', 'Oslo Fjord', 'Nairobi', 'Toronto Marathon', 'Helsinki', 'Mumbai']

/** Labels that resemble positions, answers, commands or one another. */
const AMBIGUOUS_LABELS =
  `Tax 2025|Tax 2026|Workspace 2|Workspace 6|Links Panel D|Links Panel E|Oslo|Atlas|2|10|First Draft|Second
Last Will|Next|Option 1|The Other One|Back to Options|In Chat|Open|It|Do Not Disturb|What's new?|How to deploy|Delete Log
Start Over|Not the first|Both|Please|A|C#|C++|C|Résumé|Resume|周报|ガス|✅|???|> 50 MB|R&D|Yes, but later|Go Home|-1
Salt and Pepper|3:00 PM|B) Lisbon`.split(/[|\n]/)

export const WIDGET_TITLES = ['Atlas', 'Links Panel D', 'Kanban']
export const PANEL_TITLES = ['Navigator', 'Links Panel E']

export const plainLabel = fc.constantFrom(...PLAIN_LABELS)
export const anyLabel = fc.constantFrom(...PLAIN_LABELS, ...AMBIGUOUS_LABELS)
export const labelList = (labelArbitrary, minLength = 1) => fc.uniqueArray(labelArbitrary, { minLength, maxLength: 6 })
export const plainLabelList = labelList(plainLabel, 4)

/** Two lists of three or more that share no label. */
export const twoDisjointLists = fc
  .shuffledSubarray(PLAIN_LABELS, { minLength: PLAIN_LABELS.length })
  .map((shuffled) => [shuffled.slice(0, 3), shuffled.slice(3)])

export const withLowProbability = (arbitrary, defaultValue) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(defaultValue) }, arbitrary)

export const isDestructive = ({ destructive, type }) => destructive || type?.startsWith('confirm_')

/** Ids and labels are occasionally duplicated, and a label may be empty. */
const anyOption = fc.record({
  label: fc.oneof({ weight: 10, arbitrary: plainLabel }, { weight: 10, arbitrary: anyLabel }, fc.constant('')),
  id: fc.nat(40).map((id) => `o${id}`),
  sublabel: withLowProbability(anyLabel),
  type: withLowProbability(fc.constantFrom('workspace', 'confirm_delete')),
  destructive: withLowProbability(fc.boolean()),
  data: withLowProbability(fc.jsonValue({ maxDepth: 2 })),
})

/** A step that shows any list, which may be empty. */
export const anyList = fc
  .record({
    show: fc.array(anyOption, { maxLength: 5 }),
    prompt: withLowProbability(fc.constant('?')),
    modal: withLowProbability(fc.constant(true)),
    multiple: withLowProbability(fc.constant(true)),
  })
  .map((step) => JSON.parse(JSON.stringify(step)))

export const anyScreen = fc
  .record({
    lists: fc.array(fc.oneof(plainLabelList, labelList(anyLabel, 0)), { maxLength: WIDGET_TITLES.length }),
    focus: fc.constantFrom(null, ...WIDGET_TITLES),
    drawer: withLowProbability(fc.constantFrom(...WIDGET_TITLES), null),
    stale: withLowProbability(fc.subarray(WIDGET_TITLES), []),
    sessionState: fc.constantFrom(null, { lastAction: { type: 'open_entry', entryId: 'e1', entryName: 'Portfolio' } }),
  })
  .map(({ lists, ...rest }) => ({
    ...rest,
    lists: Object.fromEntries(lists.map((items, index) => [WIDGET_TITLES[index], items])),
    panels: PANEL_TITLES,
    uiContext: null,
  }))

/** These return the steps that show `list` as the only list. */
export const showInChat = (list, listFields) => [{ show: list, ...listFields }]
export const showInWidget = (list) => [{ screen: { lists: { Atlas: list }, focus: 'Atlas' } }]
export const listPlacement = fc.constantFrom(showInChat, showInWidget)
