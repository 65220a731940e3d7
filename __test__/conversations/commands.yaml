# Commands that are the app's, and what they are about.
- name: the target of a command
  steps:
    - show: &pills [Research, Sprint Board, Budget Plan]
    - say: [delet the second one, rm sprint board, "can you share the 2nd?", "the second one, delete it", rename 2 to Misc]
      passes: command
      target: Sprint Board
      model: unused

- name: a command that only shares words with a label is passed on
  steps:
    - show: *pills
    - { say: [create budget, search research, show all], passes: command, target: false, model: unused }

- name: adding an item somewhere is a command
  steps:
    - show: *pills
    - { say: add the second one to favourites, passes: command, target: Sprint Board, model: unused }

- name: what follows an unclear command is its object, and is not opened
  screen: { lists: { Recent: [Garden, Tax 2025, Tax 2026] }, focus: Recent }
  steps:
    - { say: delete tax, passes: command, target: false }
    - { say: ["2026", tax 2026], passes: command, target: Tax 2026 }
    - { say: garden, executes: Garden }

- name: a reply to an unclear command that may be about something else has no target
  screen: { lists: { Recent: [Garden, Tax 2025, Tax 2026] }, focus: Recent }
  steps:
    - { say: delete tax, passes: command }
    - { say: [the third one, garden, tax 2025 sounds good, "no, tax 2025"], passes: command, target: false }

- name: an unclear command does not wait long for its object
  screen: { lists: { Recent: [Garden, Tax 2025, Tax 2026] }, focus: Recent }
  steps:
    - { say: delete tax, passes: command }
    - { wait: 121, say: garden, executes: Garden }

- name: some of a label's words are no target
  steps:
    - show: [Workspace 6, Meeting Notes, Budget Plan]
    - { say: [delete this workspace, delete workspace, delete the workspace, delete my notes, share that plan], target: false }
    - { say: cancel this, replies: true }
    - show: [Workspace 6, Meeting Notes, Budget Plan]
    - { say: [delete budget, delete the budget one, rename budget to Money], target: false }
    - { say: budget plan, target: Budget Plan }

- name: a word of a label in a widget without the focus is no target
  screen: { lists: { Recent: [Meeting Notes], Links: [Garden] }, focus: Links }
  steps:
    - { say: delete notes, target: false }
    - { wait: 121, say: [delete meeting notes, delete meeting notes in recent], target: Meeting Notes }

- name: a removal that goes on after its object, and an undo, have no target
  steps:
    - show: [Trip, Trip to Paris, Taxes]
    - { say: [delete 1 to 3, remove trip to pariss, undo the last one, revert 2], passes: command, target: false }

- name: a correction can take the verb back too
  steps:
    - show: *pills
    - say: ["delete the second one, no wait, open the third", "delete research, actually show budget plan"]
      executes: Budget Plan
    - show: *pills
    - { say: ["share 2, no wait, I want the third", delete and open 2], passes: command, target: false }

- name: a command that is withdrawn after its object has no target
  steps:
    - show: *pills
    - say: ["share 2 with Ann, no wait, 3", move 2 to trash nvm, "share 2 with Ann, actually no", "rename 2 to Misc, don't"]
      passes: command
      target: false
    - show: *pills
    - { say: rename 2 to Do Not Disturb, target: Sprint Board }

- name: what goes on from a command is not opened
  steps:
    - show: *pills
    - { say: delete 1, target: Research }
    - { say: [and the second, "no, the second", ok and sprint board], passes: command, target: false }
    - { say: and the third, passes: command, target: false }
    - { say: sprint board, executes: Sprint Board }

- name: a command about no item leaves nothing to go on from
  steps:
    - show: *pills
    - { say: create a note, passes: command }
    - { say: "actually, the second one", executes: Sprint Board }

- name: what follows a bare verb is not opened
  steps:
    - show: *pills
    - { say: delete, passes: command }
    - { say: [sprint board, "2"], passes: command, target: false }

- name: a whole label in an old list answers "Delete what?"
  steps:
    - show: *pills
    - { say: "2", executes: Sprint Board }
    - { say: what is research?, passes: question }
    - { say: delete it, asks: "Delete what?" }
    - { say: budget plan, target: Budget Plan }

- name: an item with no label is no target
  steps:
    - show: ["", Taxes]
    - { say: delete the first one, passes: command, target: false }

- name: the answer to "Delete what?" is not opened
  screen: { lists: { Recent: [Garden, Taxes] }, focus: Recent }
  steps:
    - { say: delete it, asks: "Delete what?" }
    - { say: [taxes, second], passes: command, target: Taxes }

- name: it means what was just picked
  steps:
    - show: *pills
    - { say: "2", executes: Sprint Board }
    - { say: delete it, passes: command, target: Sprint Board }

- name: it no longer means the last action once the talk has moved on
  screen:
    sessionState: { lastAction: { type: open_workspace, workspaceId: w1, workspaceName: Work, timestamp: 1798761590000 } }
  steps:
    - { say: delete it, target: Work }
    - { say: open it, executes: Work }
    - { say: create note foo, passes: command }
    - { say: open it, pills: [Work] }

- name: what is undone is an action, not its item
  screen:
    sessionState: &work
      lastAction: { type: open_workspace, workspaceId: w1, workspaceName: Work, timestamp: 1798761590000 }
  steps:
    - { say: undo that, passes: command, target: false }

- name: it is not the last action after a command about another item
  screen: { sessionState: *work }
  steps:
    - show: *pills
    - { say: share the second one, target: Sprint Board }
    - { say: delete it, target: false }

- name: it is not the last action after a question
  screen: { sessionState: *work }
  steps:
    - { say: what is the Taxes workspace for?, passes: question }
    - { say: delete it, target: false }

- name: it outlasts thanks, but not a remark about something else
  screen: { sessionState: *work }
  steps:
    - { say: thanks, passes: unmatched }
    - { say: delete it, target: Work }
    - { say: I have an old workspace called Taxes, passes: unmatched }
    - { say: delete it, target: false }

- name: it is not the last action after a fresh start
  screen: { sessionState: *work }
  steps:
    - { say: start over, replies: true }
    - { say: delete it, target: false }

- name: it is not the last action after a click on something else
  screen: { sessionState: *work }
  steps:
    - show: *pills
    - { click: Research, say: delete it, target: false }

- name: several referents go to the picker
  screen:
    sessionState: { lastAction: { type: open_workspace, workspaceName: Work, entryName: Home } }
  steps:
    - { say: [open it, do that again, do it], model: { picks: Work }, executes: Work, from: referent }
    - { say: open it, pills: [Work, Home] }
    - { say: home, executes: Home, from: referent }

- name: an old action is no referent
  screen:
    sessionState: { lastAction: { type: open_entry, entryName: Home, timestamp: 1798761600000 } }
  steps:
    - wait: 1800
    - { say: open it, asks: "Open what?" }

- name: a label that starts with a verb is offered when it is misspelt
  steps:
    - show: [Go Swimming, Export Ledger]
    - { say: go swiming, pills: [Go Swimming], model: unused }

- name: a stale snapshot gives no target
  screen: { lists: { Recent: [Budget, Taxes] }, focus: Recent, stale: [Recent] }
  steps:
    - { say: delete budget, passes: command, target: false, blockers: [StaleList] }

- name: a position at an expired list
  steps:
    - show: [Budget, Taxes]
    - wait: 3600
    - { say: the second one, reason: list_expired }

- name: a remainder is carried through the yes to an offer
  steps:
    - show: [Budget, Taxes]
    - { say: first, executes: Budget }
    - { say: the second one. And book a taxi, offers: Taxes }
    - { say: "yes", executes: Taxes, remainder: book a taxi }
