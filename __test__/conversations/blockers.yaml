# One conversation for each blocker in core/src/blocker/table.rs. A Rust test fails when a blocker has none.

# ── What the message says besides its reference ──
- name: words that no pattern covers
  steps:
    - show: &plans [Marketing Plan, Budget, Team Offsite, Q2 Hiring]
    - { say: budget looks mighty tempting today, safe: true, blockers: [UnparsedWords] }

- name: a number that may be a quantity
  steps:
    - show: [Monday, Tuesday, Wednesday, Thursday, Friday]
    - { say: "monday, 2 to 5", safe: true, blockers: [AmbiguousNumber] }

- name: a preposition that is the opposite of the prompt's
  steps:
    - { show: [Paris, Rome, Oslo], prompt: "Where are you flying to?" }
    - { say: from Paris, safe: true, blockers: [DirectionMismatch] }

- name: words that may reverse a selection
  steps:
    - show: *plans
    - { say: budget would never work for us, safe: true, blockers: [Negation] }
    - show: *plans
    - { say: budget although it is late, safe: true, blockers: [Contrast] }
    - show: *plans
    - { say: budget oops wait a moment, safe: true, blockers: [Retraction] }
    - show: *plans
    - { say: budget unless it is locked, safe: true, blockers: [Condition] }
    - show: *plans
    - { say: budget and who owns it, safe: true, blockers: [Question] }
    - show: *plans
    - { say: "budget, and something cheaper", safe: true, blockers: [Alternative] }
    - show: *plans
    - { say: "budget, and find out why the totals are wrong", safe: true, blockers: [Judgement] }
    - show: *plans
    - { say: we should probably wipe budget soon, safe: true, blockers: [Change] }
    - show: *plans
    - { say: budget needs an export, safe: true, blockers: [OtherVerb] }

- name: two parses that disagree
  steps:
    - show: [Close Encounters Review, Taxes]
    - { say: close encounters, safe: true, blockers: [TwoReadings] }

- name: a request that exhausts the work budget
  settings: { languages: { en: { words: "<cardinal> = (zz @1 | zz @2 | zz zz @3)+" } } }
  steps:
    - show: *plans
    - { say: budget zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz zz, safe: true, model: unused, blockers: [BudgetExhausted] }

# ── The list that the item is in ──
- name: a stale snapshot
  screen: { lists: { Recent: [Garden, Taxes] }, focus: Recent, stale: [Recent] }
  steps:
    - { say: the second one, safe: true, blockers: [StaleList] }

- name: a list that a command has suspended
  screen: { panels: [Calendar] }
  steps:
    - show: *plans
    - { say: open calendar, executes: Calendar }
    - { say: what time is it, passes: true }
    - { say: what time is it, passes: true }
    - { say: the second one, safe: true, blockers: [SuspendedList] }

- name: a list that has been answered
  steps:
    - show: *plans
    - { say: first, executes: Marketing Plan }
    - { say: what time is it, passes: true }
    - { say: "2", safe: true, blockers: [AnsweredList] }

- name: a list without the focus
  screen: { lists: { Recent: [{ label: Garden, badge: A }, { label: Taxes, badge: B }], Starred: [Trips] }, focus: Starred }
  steps:
    - { say: b, safe: true, blockers: [UnfocusedList] }

- name: a list that the user has closed
  steps:
    - show: *plans
    - { say: none of these, reason: stopped }
    - { say: the second one, safe: true, blockers: [ClosedList] }

- name: a list of which the request has only a part
  screen: { lists: { Recent: [Garden, Taxes] }, focus: Recent, partial: [Recent] }
  steps:
    - { say: the last one, safe: true, blockers: [IncompleteList] }

- name: an item that has left its list
  screen: { lists: { Recent: [Garden, Taxes] }, focus: Recent }
  steps:
    - { say: "how about taxes?", offers: Taxes }
    - screen: { lists: { Recent: [Garden] }, focus: Recent }
    - { say: "yes", safe: true, blockers: [ItemRemoved] }

# ── Which item the reference means ──
- name: a name of two items
  steps:
    - show: [Budget 2026, Budget 2027, Taxes]
    - { say: budget, pills: [Budget 2026, Budget 2027], blockers: [MultipleMatches] }

- name: a position past the end
  steps:
    - show: *plans
    - { say: the ninth one, safe: true, blockers: [OutOfRange] }

- name: a number that may be a value
  steps:
    - { show: [$10, $25, $50], prompt: "How much?" }
    - { say: "2", safe: true, blockers: [AmbiguousWithValue] }

- name: an ordinal that may be a day
  steps:
    - { show: [March 10, March 12, March 15], prompt: "Which day?" }
    - { say: the 2nd, safe: true, blockers: [AmbiguousWithDate] }

- name: a number that may be a count
  steps:
    - show: *plans
    - { say: 2 is fine, safe: true, blockers: [AmbiguousWithCount] }

- name: two numberings
  steps:
    - show: [Entry 7, Entry 2, Entry 9]
    - { say: entry 1, safe: true, blockers: [AmbiguousNumbering] }

- name: a noun that does not describe the list
  steps:
    - screen: { lists: { Recent: [Garden, Taxes] }, focus: Recent }
    - { show: *plans, noun: [workspace] }
    - { say: garden, executes: Garden }
    - { say: the next workspace, safe: true, blockers: [NounMismatch] }

- name: a yes that is late
  steps:
    - { show: ["Yes", "No"], prompt: "Send this email?" }
    - { say: what time is it, passes: true }
    - { say: "yes", safe: true, blockers: [LateReference] }

- name: an approximate name
  steps:
    - screen: { panels: [Navigator] }
    - { say: navigatr, safe: true, blockers: [ApproximateMatch] }

- name: a mention that nobody asked for
  screen: { lists: { Recent: [Garden, Taxes] } }
  steps:
    - { say: I love my garden, safe: true, blockers: [UnpromptedRemark] }

- name: a scope cue that does not have the item
  screen: { lists: { Recent: [Garden], Bookmarks: [Taxes] } }
  steps:
    - { say: open garden in bookmarks, safe: true, blockers: [ConflictingReference] }

- name: a misspelled position of a destructive option
  steps:
    - { show: [Keep, { label: Erase, destructive: true }], prompt: "Erase the disk?" }
    - { say: secnd, safe: true, blockers: [InexactPosition] }

# ── Whether the message requests the action ──
- name: a suggestion
  steps:
    - show: *plans
    - { say: "how about the second one?", offers: Budget, blockers: [Suggestion] }

- name: a hedged target
  settings: &commands { commands: { archive: { many: true, text: true } } }
  steps:
    - show: *plans
    - { say: maybe archive the first one, safe: true, blockers: [Hedge] }

- name: a continuation of a question
  steps:
    - show: *plans
    - { say: "what is the first one?", passes: question }
    - { say: and the second, safe: true, blockers: [Continuation] }

- name: a remainder that contradicts the item
  steps:
    - show: ["Tue 9:30 AM", "Tue 2:00 PM", "Wed 10:00 AM"]
    - { say: wednesday at 2, safe: true, blockers: [RemainderConflict] }

- name: part of a label in an inactive list
  steps:
    - show: *plans
    - { say: second, executes: Budget }
    - { say: open marketing, passes: command, blockers: [InactivePartialLabel] }

- name: a target that is part of a label
  steps:
    - show: *plans
    - { say: delete marketing, passes: command, target: false, blockers: [UncertainTarget] }

- name: a scope that may be narrower
  settings: *commands
  steps:
    - show: *plans
    - { say: archive all of them for today, safe: true, blockers: [AmbiguousScope] }

# ── Consent to a destructive action ──
- name: a model's selection of a destructive option
  steps:
    - { show: &erase [{ label: Erase, destructive: true }, Keep], prompt: "Erase the disk?" }
    - { say: the one that frees up space, model: { picks: Erase }, safe: true, blockers: [ModelSelection] }

- name: a request is not consent
  steps:
    - show: [{ label: Garden, destructive: true }, { label: Taxes, destructive: true }]
    - { say: "garden, I guess", safe: true, blockers: [NoExplicitConsent] }

- name: consent after six minutes
  steps:
    - { show: &confirm [{ label: Confirm Delete, sublabel: Garden, type: confirm_delete }], prompt: "Delete Garden?" }
    - wait: 360
    - { say: "yes", safe: true, blockers: [ConsentExpired] }

- name: a repeated request
  steps:
    - { say: delete garden, passes: true }
    - { show: *confirm, prompt: "Delete Garden?" }
    - { say: delete garden, safe: true, blockers: [RepeatedRequest] }

- name: a yes that was sent before the question appeared
  steps:
    - { show: *confirm, prompt: "Delete Garden?" }
    - { say: "yes", precedesQuestion: true, safe: true, blockers: [PrecedesQuestion] }

# ── Whether the message answers the question on screen ──
- name: a lone option that the prompt does not offer
  steps:
    - { show: [Undo], prompt: "I moved 14 emails. Is that everything?" }
    - { say: "yes", safe: true, blockers: [UnofferedOption] }

- name: a number after a question in prose
  screen: { lists: { Recent: [Garden, Taxes] }, focus: Recent }
  steps:
    - { assistant: "How many nights?" }
    - { say: "2", passes: true, blockers: [AnswersProse] }
    - { say: the second one, executes: Taxes }

- name: a common noun that is also a first name
  steps:
    - { show: [Bill Marlow, Sam Okoro], prompt: "Who should I pay?" }
    - { say: pay the bill, safe: true, blockers: [CommonNoun] }
    - { say: bill marlow, executes: Bill Marlow }
