import type { Milestone } from '../chat/log'
import { BLANK, type OwnList } from '../own-screen/list'

export interface Step {
  /** What to look for. */
  hint: string
  say: string
  /** The step is done when one of these happens, in whatever words or by a click. */
  until: Milestone[]
}

/** A few messages that show one thing that the router does. */
export interface Tour {
  name: string
  steps: Step[]
  /** What the last answer has shown. */
  conclusion: string
}

export interface ListTour extends Tour {
  list: OwnList
}

const LIST_WORKSPACES: Step = {
  hint: 'Have the app show a list in the chat.',
  say: 'list workspaces',
  until: ['listed'],
}

export const APP_TOURS: [Tour, ...Tour[]] = [
  {
    name: 'Two lists',
    steps: [
      { hint: 'Start by opening one of the app’s panels.', say: 'open recent', until: ['focused'] },
      { hint: 'Now have the app show a second list, in the chat.', say: 'list workspaces', until: ['listed'] },
      { hint: 'Both lists have a second item. Which one is meant?', say: 'the second one', until: ['which_source'] },
      {
        hint: 'It asks instead of guessing. Click an option, or answer in words.',
        say: 'in recent',
        until: ['opened'],
      },
    ],
    conclusion: 'When two lists could be meant, nothing runs until you say which.',
  },
  {
    name: 'Deleting',
    steps: [
      LIST_WORKSPACES,
      { hint: 'This names a position, and must not open it.', say: 'not the first one', until: ['which_instead'] },
      {
        hint: 'Nor may this. It goes to the app, which asks first.',
        say: 'delete sprint board',
        until: ['confirming'],
      },
      { hint: 'Only a plain yes deletes. This is not one.', say: 'I think so', until: ['confirm_item'] },
      { hint: 'A no always gets you out.', say: 'no', until: ['stopped', 'declined'] },
    ],
    conclusion: 'The more that is at stake, the plainer the answer has to be.',
  },
  {
    name: 'Commands',
    steps: [
      { hint: 'This app declares two commands: star and archive.', say: 'open recent', until: ['focused'] },
      { hint: 'The router finds a command’s targets.', say: 'star the first two', until: ['starred'] },
      {
        hint: 'Archive is destructive, so its targets are named first.',
        say: 'archive 1 and 3',
        until: ['confirm_command'],
      },
      { hint: 'Click Yes, or say it.', say: 'yes', until: ['removed'] },
    ],
    conclusion: 'The app got each command with its targets, and parsed nothing.',
  },
  {
    name: 'Panels',
    steps: [
      { hint: 'Two panels fit this name.', say: 'open links', until: ['which_panel'] },
      { hint: 'So neither opens. Part of a label is enough to choose.', say: 'panel e', until: ['focused'] },
      { hint: 'Now ask about the screen.', say: 'What did I just do?', until: ['last_action'] },
    ],
    conclusion: 'Questions about the screen are answered from it, with no model.',
  },
  {
    name: 'Notes',
    steps: [
      { hint: 'Notes live in workspaces, and none is open.', say: 'Which notes are open?', until: ['notes_scope'] },
      { hint: 'This turn needs the app’s database, so it runs on the server.', say: 'yes', until: ['which_workspace'] },
      { hint: 'Pick any of them.', say: 'the first one', until: ['opened'] },
    ],
    conclusion: 'Your question was kept, and answered on arrival.',
  },
  {
    name: 'Model',
    steps: [
      LIST_WORKSPACES,
      {
        hint: 'No pattern covers this wording.',
        say: 'pls open the initial choice now',
        until: ['opened', 'which_item', 'confirm_item'],
      },
    ],
    conclusion: 'With GEMINI_API_KEY set, a model picks from the list. Without it, you are asked.',
  },
]

export const LIST_TOURS: [ListTour, ...ListTour[]] = [
  {
    name: 'By value',
    list: { ...BLANK, prompt: 'When shall we meet?', items: 'Tue 9:30 AM\nTue 2:00 PM\nWed 10:00 AM\nThu 4:15 PM' },
    steps: [
      { hint: 'Two of the times are on this day.', say: 'tuesday', until: ['which_item'] },
      { hint: 'A time counts however it is written.', say: '14:00', until: ['picked'] },
    ],
    conclusion: 'Days, times and numbers are matched by value, not by spelling.',
  },
  {
    name: 'Pick and more',
    list: { ...BLANK, prompt: 'Which hotel?', items: 'Harbour Hotel\nOld Town Inn\nHill Lodge' },
    steps: [
      {
        hint: 'With a condition, a name is only offered.',
        say: 'Hill Lodge if it has parking',
        until: ['confirm_item'],
      },
      { hint: 'With a detail, it is a pick.', say: 'Old Town Inn for two nights', until: ['picked'] },
    ],
    conclusion: 'The pick runs, and your app gets the rest of the message as typed.',
  },
  {
    name: 'Several',
    list: {
      ...BLANK,
      kind: 'multiple',
      prompt: 'Which toppings?',
      items: 'Olives\nBasil\nSalt and Pepper\nOnion\nChilli',
    },
    steps: [
      { hint: 'One of these is not on the list.', say: 'olives and anchovies', until: ['unclear_selection'] },
      {
        hint: 'So nothing was picked. Try a range, or an exception.',
        say: 'everything except onion',
        until: ['picked'],
      },
    ],
    conclusion: 'A selection runs whole, or not at all.',
  },
  {
    name: 'Languages',
    list: { ...BLANK, locale: 'es', prompt: '¿Qué carpeta abro?', items: 'Jardín\nImpuestos\nRecetas' },
    steps: [
      { hint: '“Wait a second” is no position in Spanish either.', say: 'espera un segundo', until: ['unmatched'] },
      { hint: '“Not the first, the second” is.', say: 'no el primero, el segundo', until: ['picked'] },
    ],
    conclusion: 'English, Spanish, German and French ship with it. A language is only data.',
  },
]
