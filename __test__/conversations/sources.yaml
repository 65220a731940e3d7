# More than one list on screen.
- name: short answers to the source question
  screen: &panelD { lists: { Links Panel D: [summary144, summary155] }, focus: Links Panel D }
  steps:
    - show: &pills [Research, Sprint Board, Budget Plan]
    - { say: second, reason: which_source }
    - { say: [d, the panel one, the widget, panel d, the one in this panel], executes: summary155 }
    - show: *pills
    - { say: second, reason: which_source }
    - { say: [chat, the chat one, the options, the 2nd choice, the latter], executes: Sprint Board }

- name: a clicked pill answers it, and "next" goes on from there
  screen: *panelD
  steps:
    - show: *pills
    - { say: first, pills: [summary144, Research] }
    - click: summary144
    - { say: next, executes: summary155 }

- name: opening a source is a command, not an answer
  screen: *panelD
  steps:
    - show: *pills
    - { say: second, reason: which_source }
    - { say: open links panel d, executes: Links Panel D, from: panel }

- name: naming a source after the picker abstains shows that list
  screen: *panelD
  steps:
    - show: *pills
    - { say: the money one, asks: "Do you mean an item in Links Panel D, or a choice from earlier options?" }
    - { say: in chat, pills: *pills }
    - { say: second, executes: Sprint Board }

- name: panel pills take the very next position when no widget is active
  screen: { panels: [Links Overview, Quick Links], lists: { Recent: [Garden, Taxes] } }
  steps:
    - { say: open links, pills: [Links Overview, Quick Links] }
    - { say: second, executes: Quick Links }

- name: a stale list in focus is offered before an unfocused one
  screen: { lists: { Recent: [Garden, Tax], Links: [Docs, Jira] }, focus: Recent, stale: [Recent] }
  steps:
    - { say: [second one, second in this panel], pills: [Tax] }
    - { say: "yes", executes: Tax }

- name: a position on an unfocused list only offers
  screen: { panels: [{ id: n, title: Navigator }], lists: { Recent: [Garden, Tax] }, activeId: n }
  steps:
    - { say: second, pills: [Tax] }
    - { say: second in navigator, reason: no_such_list }

- name: a suspended list only offers a position after two turns
  steps:
    - show: *pills
    - { say: go home, passes: command }
    - { say: thanks, passes: unmatched }
    - { say: thanks, passes: unmatched }
    - { say: second, pills: [Sprint Board] }
    - { say: budget plan, executes: Budget Plan }

- name: narrowed pills own positions for two turns, and then only offer
  screen: { lists: { Recent: [Garden, Tax 2025, Recipes, Tax 2026] }, focus: Recent }
  steps:
    - { say: tax, pills: [Tax 2025, Tax 2026] }
    - { say: thanks, passes: unmatched }
    - { say: thanks, passes: unmatched }
    - { say: second, pills: [Tax 2026] }

- name: the picker is shown the narrowed pills
  screen: { lists: { Recent: [Tax 2025, Tax 2026], Links: [Docs, Jira] }, focus: Links }
  steps:
    - show: *pills
    - { say: tax, pills: [Tax 2025, Tax 2026] }
    - { say: the newer one, model: { picks: Tax 2026 }, executes: Tax 2026 }

- name: one item in several widgets counts once
  screen: { lists: { Recent: [Garden, Taxes], Pinned: [Hiring, Taxes] } }
  steps:
    - { say: taxes, executes: Taxes }

- name: a title and a label that contain the name compete
  screen: { panels: [Budget Tracker] }
  steps:
    - show: *pills
    - { say: open budget, pills: [Budget Tracker, Budget Plan] }
    - { say: [first, budget tracker], executes: Budget Tracker, from: panel }

- name: bare "links" gives pills, and a fragment of a title only offers
  screen: { panels: [Links Overview, Quick Links, Navigator] }
  steps:
    - { say: open nav, executes: Navigator }
    - { say: open gator, pills: [Navigator] }
    - { say: links, pills: [Links Overview, Quick Links] }
