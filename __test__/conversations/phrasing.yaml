# How people pick, and what only looks like a pick.
- name: ways to pick a position
  steps:
    - show: &pills [Research, Sprint Board, Budget Plan]
    - say:
        - "yes, let's go with the second one, thanks"
        - number two
        - "#2"
        - opt 2
        - opne 2
        - 2 pleaseee
        - second to last
        - the next to last one
        - 2nd from the bottom
        - the second one works for me
        - I'd like the 2nd
        - "could you open option 2?"
      executes: Sprint Board
      model: unused

- name: positions run to any length
  steps:
    - show: [a1, a2, a3, a4, a5, a6, a7, a8, a9, b1, b2, b3, b4, b5, b6, b7, b8, b9, c1, c2, Target, c4]
    - { say: option 40, asks: only 22 }
    - { say: [twenty-first, the twenty first one, number twenty one, 21st], executes: Target }

- name: ways to pick a label
  steps:
    - show: [Research, Sprint Board, Sales and Marketing Plan]
    - say: [sales, the marketing one, marketing one, Sales sounds good, sales and marketing, I prefer sales & marketing plan]
      executes: Sales and Marketing Plan

- name: a label and its sublabel together
  steps:
    - show: [{ id: a, label: Notes, sublabel: Work }, { id: b, label: Notes, sublabel: Home }]
    - { say: [work notes, "notes, work", work], executes: Notes, id: a }

- name: accents tell labels apart when they are typed
  steps:
    - show: [Résumé, Resume]
    - { say: RÉSUMÉ, executes: Résumé }
    - show: [Résumé, Resume]
    - { say: resume, executes: Resume }

- name: numbers keep their order
  steps:
    - show: [Room 1 Floor 2, Lobby]
    - { say: room 2 floor 1, safe: true }

- name: a position that counts the items' own noun
  steps:
    - show: [{ label: Garden, type: workspace }, { label: Taxes, type: workspace }]
    - { say: the second workspace, executes: Taxes }
    - show: [Notes, Workspace A, Workspace B]
    - { say: the second workspace, safe: true }

- name: a count is no position
  steps:
    - show: *pills
    - { say: [pick one, 2 is fine, nice one, one second, wait 2, "+1", ":3"], safe: true }

- name: strays are passed on
  steps:
    - show: *pills
    - say: [first time, first off, me 2, remind me to call mom, "it should last one hour", between 2 and 3, i need to do some reading]
      passes: unmatched
      model: unused

- name: a proposal, or a pick beside a question, is offered
  steps:
    - show: *pills
    - say: ["how about the second one?", "what about sprint board?", "Sprint Board. When is it due?"]
      pills: [Sprint Board]
      model: unused

- name: sloppy questions never reach the picker
  steps:
    - show: *pills
    - say: [why not the second one, wats the second one, wht is the first one, idk what budget plan is, budget plan is what]
      safe: true
      model: unused

- name: long-tail positions reach the picker
  steps:
    - show: *pills
    - { say: [the centre one, the central option], model: { picks: Sprint Board }, executes: Sprint Board }

- name: chatter about a widget's items opens nothing
  screen: { lists: { Recent: [Garden, Trip, 🎉 Party], Links: [Jira, Figma] }, focus: Recent }
  steps:
    - { say: [i love my garden, my trip was great, i need a trip, figma is great, thanks figma, ok 🎉], safe: true }
    - { say: [open my garden, "let's go with garden"], executes: Garden }

- name: a control word yields only to the chat's own label
  screen: { lists: { Recent: [Stop, Garden] }, focus: Recent }
  steps:
    - { say: stop, reason: stopped }
    - { say: open stop, executes: Stop }
    - show: ["Yes", "No"]
    - { say: [no thanks, "no"], executes: "No" }

- name: a badge selects, even one that spells yes
  steps:
    - show: [{ label: Garden, badge: X }, { label: Taxes, badge: Y }]
    - { say: ["y", option y], executes: Taxes }

- name: a title that is also a word of the grammar
  screen: { panels: [Continue, Search] }
  steps:
    - { say: [continue, open continue, the continue panel, open the continue widget], executes: Continue }
    - { say: [open search, search panel], executes: Search }

- name: approval in more words
  steps:
    - show: &views [Garden, Taxes, How to Deploy a Release]
    - say:
        - taxes is the one I would want to see
        - taxes sounds like something I'd like
        - I like the look of taxes
        - my preference is taxes
        - I see, taxes suits me
        - "taxes, that'll work"
      executes: Taxes
    - show: *views
    - { say: ["can I add taxes?"], offers: Taxes }
    - show: *views
    - { say: how to deploy sounds good, executes: How to Deploy a Release }
    - show: *views
    - { say: [I see taxes, taxes is what I want to avoid], safe: true }

- name: a word of a label with a noun of the user's own is offered
  steps:
    - show: [Trip to Japan, Taxes]
    - { say: the japan flight was late, passes: unmatched }
    - { say: [the japan workspace, the workspace japan sounds good], offers: Trip to Japan }
