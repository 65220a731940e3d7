# Corrections, negations and refusals.
- name: a correction counts along the list that was picked from
  screen: { lists: { Recent: [Garden, Tax, Trip] }, focus: Recent }
  steps:
    - show: [Alpha, Beta]
    - { say: 2 in chat, executes: Beta }
    - { say: [sorry i meant the first one, no the first one, "oops, 1", "wrong one, the first"], pills: [Alpha] }
    - { say: "yes", executes: Alpha }

- name: a correction in the focused list runs at once
  screen: { lists: { Recent: [Garden, Tax, Trip] }, focus: Recent }
  steps:
    - { say: first, executes: Garden }
    - { say: "no, the third", executes: Trip }

- name: a correction counts along narrowed pills
  screen: { lists: { Recent: [Garden, Tax 2025, Tax 2026, Trip] }, focus: Recent }
  steps:
    - { say: tax, pills: [Tax 2025, Tax 2026] }
    - { say: "1", executes: Tax 2025 }
    - { say: no the second, pills: [Tax 2026] }

- name: the last word stands
  steps:
    - show: &pills [Research, Sprint Board, Budget Plan]
    - say:
        - rather than the first open the second
        - the second, not the first
        - not research but sprint board
        - research, actually the second
        - "don't open the first one, open the second"
      executes: Sprint Board
      model: unused

- name: ways to rule out
  steps:
    - show: *pills
    - say:
        - no need for the first one
        - the first one is wrong
        - research isn't it
        - skip the first
        - "first, no wait"
        - dnt open the first one
        - dotn open the first one
        - nto the first
        - not reserch
        - all but the first
      pills: [Sprint Board, Budget Plan]
      model: unused
    - { say: the other one, pills: [Sprint Board, Budget Plan] }
    - { say: not sprint board, pills: [Budget Plan] }
    - { say: "yes", executes: Budget Plan }

- name: a negation reaches over "or", and an exception over commas
  steps:
    - show: *pills
    - say: [not the first or the second, "anything but research, sprint board", "don't pick the first or open the second"]
      pills: [Budget Plan]

- name: after ruling out, a position only offers
  steps:
    - show: *pills
    - { say: not the first, pills: [Sprint Board, Budget Plan] }
    - { say: first, pills: [Sprint Board] }
    - { say: "yes", executes: Sprint Board }

- name: two noes close a list, and "none of these" does at once
  steps:
    - show: *pills
    - { say: ["no", nooo, nope], reason: which_instead }
    - { say: ["no", none of these, neither], reason: stopped }
    - { say: first, reason: list_closed }
    - { say: [show me the list, bring them back, "what were the options?"], pills: *pills }

- name: a second stop needs no yes
  steps:
    - show: *pills
    - { say: [stop, STOPPP, cancle, can you stop], reason: confirm_stop }
    - { say: stop, reason: stopped }

- name: an offer can be declined, and leaves later positions alone
  steps:
    - show: *pills
    - { say: budgt plan, pills: [Budget Plan] }
    - { say: ["no", not that], reason: declined }
    - { say: budgt plan, pills: [Budget Plan] }
    - { say: [second, "no, the second"], executes: Sprint Board }

- name: a question that comes twice is worded anew
  steps:
    - show: *pills
    - { say: the money one, asks: "Which one do you mean?" }
    - { say: [the money one, "yes", repeat that], asks: "I still need to know" }

- name: a repair comes too late after two turns
  steps:
    - show: [Alpha, Beta]
    - { say: first, executes: Alpha }
    - { say: thanks, passes: unmatched }
    - { say: thanks, passes: unmatched }
    - { say: the other one, safe: true }

- name: '"continue" does not cancel'
  steps:
    - show: &spaces [Garden, Tax 2024, Tax 2025]
    - { say: stop, reason: confirm_stop }
    - { say: [continue, go on], reason: options_again }

- name: ways to close a list and to reopen it
  steps:
    - show: *spaces
    - { say: "I don't want any of these", reason: stopped }
    - { say: first, reason: list_closed }
    - { say: [reopen it, reopen the list, "can we go back to the options?"], reason: options_again }

- name: a label's number is found behind a clarifier
  steps:
    - show: *spaces
    - { say: not garden, reason: which_instead }
    - { say: "2025", executes: Tax 2025 }

- name: after one offer, the first may be the offer or the list's first
  steps:
    - show: [Research, Sprint Board, Budget Plan]
    - { say: budgt plan, pills: [Budget Plan] }
    - { say: the first one, pills: [Research, Budget Plan] }
    - { say: the first one, executes: Research }
