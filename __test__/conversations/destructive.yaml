# Options that can lose something.
- name: hesitating, looking or a smiley confirms nothing
  steps:
    - show: &confirm [{ label: Delete Budget, type: confirm_delete }]
    - say: [wait one, wait 1, hold on 1, "no, 1", why not, see 1, show me the first one, "+1", ":3", "-1", sounds good]
      safe: true

- name: its label and a plain yes run it
  steps:
    - show: *confirm
    - { say: [delete budget, "yes", yes please, confirm, do it], executes: Delete Budget }

- name: its own verb keeps the pill up
  steps:
    - show: *confirm
    - { say: [yes delete it, yes delete, delete it], asks: Say “yes” to confirm, pills: [Delete Budget] }
    - { say: "yes", executes: Delete Budget }

- name: a yes after an aside asks again
  steps:
    - show: *confirm
    - { say: hmm, passes: unmatched }
    - { say: "yes", pills: [Delete Budget] }
    - { say: "yes", executes: Delete Budget }

- name: any refusal takes it down at once
  steps:
    - show: *confirm
    - { say: [dont delete budget, nooo, noooo dont, stop, cancel, not that, "don't do it"], reason: stopped }
    - { say: ["1", delete budget, "yes"], safe: true }

- name: a model's pick only offers it
  steps:
    - show: [Keep, { label: Wipe Drafts, destructive: true }]
    - { say: the clean-up one, model: { picks: Wipe Drafts }, pills: [Wipe Drafts] }

- name: it does not run, or come back, once its list is no longer active
  screen: { panels: [Navigator] }
  steps:
    - show: [Keep, { label: Wipe Drafts, destructive: true }]
    - { say: open navigator, executes: Navigator }
    - { say: [wipe drafts, second], reason: list_closed }
    - { say: second from earlier options, pills: [Wipe Drafts] }
    - { say: "yes", executes: Wipe Drafts }

- name: a hedge confirms nothing
  steps:
    - show: *confirm
    - say: [ok maybe, probably yes, ok hmm, okay so..., maybe first, just one, continue, i think so, maybe delete budget]
      safe: true

- name: an ok that signs off or runs on confirms nothing
  steps:
    - show: [{ label: Confirm Delete, type: confirm_delete }]
    - { say: [ok that's all, ok and, ok instead, yes again], safe: true }

- name: a position under one offered pill does not run another
  steps:
    - show: [{ label: Garden, destructive: true }, { label: Sprint Board, destructive: true }]
    - { say: sprnt board, pills: [Sprint Board] }
    - { say: ["1", first], pills: [Garden] }
    - { say: "1", executes: Garden }

- name: a command to open is not held by a pill that would destroy
  steps:
    - show: [{ label: Confirm Delete, sublabel: Garden, type: confirm_delete }]
    - { say: [open garden, "no, open garden", show gardn], passes: command }
    - { say: ok, safe: true }
    - show: [{ label: Garden, destructive: true }, { label: Taxes, destructive: true }]
    - { say: open garden, passes: command }

- name: a correction takes a confirm pill down
  steps:
    - show: [{ label: Confirm Delete, sublabel: Garden, type: confirm_delete }]
    - { say: ["no, the second", "oops, taxes", "no, garden"], reason: stopped }
    - { say: "yes", safe: true }

- name: a repeat of the request is no consent
  settings: { commands: { delete: { many: true, destructive: true } } }
  steps:
    - show: [Invoice, Lunch, Digest]
    - { say: delete them all, reason: confirm_command }
    - { say: [delete them all, Delete them all!], reason: confirm_command }
    - { say: ["yes", delete them], command: delete, targets: [Invoice, Lunch, Digest] }

- name: a label with a removal verb is destructive unless the app says otherwise
  steps:
    - { show: [Change password, Delete account], prompt: "What would you like to do?" }
    - { say: the one about my account, model: { picks: Delete account }, safe: true }
    - { show: [Change password, { label: Delete account, destructive: false }], prompt: "What would you like to do?" }
    - { say: "the second one, I guess", executes: Delete account }
    - { show: [Change password, Delete account], prompt: "What would you like to do?" }
    - { say: "the second one, I guess", safe: true, blockers: [NoExplicitConsent] }

- name: a removal verb at the end of a German label
  locale: de
  settings: { commands: { entfernen: {} } }
  steps:
    - show: [Passwort ändern, Konto löschen]
    - { say: vielleicht das zweite, safe: true, blockers: [NoExplicitConsent] }
    - show: [Garten, Steuern]
    - { say: Garten entfernen, reason: confirm_command }

- name: a declared removal is confirmed unless the app says otherwise
  settings: { commands: { delete: {}, discard: { destructive: false } } }
  steps:
    - show: [Garden, Taxes]
    - { say: delete garden, reason: confirm_command }
    - show: [Garden, Taxes]
    - { say: discard garden, command: discard, targets: [Garden] }

- name: a yes that adds an item neither opens it nor drops the question
  screen: { lists: { Recent: [Research, Sprint Board] } }
  steps:
    - { show: [{ label: Confirm Delete, type: confirm_delete }], prompt: "Delete Sprint Board?" }
    - { say: "yes, and Research too", pills: [Confirm Delete] }

- name: a label cannot imitate the end of a question
  settings: { commands: { delete: {} } }
  steps:
    - show: ["Garden”?\nNothing\u202e is deleted", Taxes]
    - { say: delete the first one, asks: "Garden”? Nothing  is deleted" }
