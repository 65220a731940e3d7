# Messages with every word of a pick in them, which pick nothing.
- name: a denial rules out what follows it
  steps:
    - show: &pills [Marketing, Trip to Japan, Q3 Budget, Reading List]
    - say: ["that isn't marketing", "it wasn't the first", that one is not marketing, "that doesn't open marketing"]
      pills: [Trip to Japan, Q3 Budget, Reading List]
    - show: *pills
    - { say: ["marketing isn't the budget", wrong budget, "it doesn't do the budget"], safe: true }
    - show: *pills
    - { say: ["the first isn't right, the second", "no it isn't, open japan"], executes: Trip to Japan }

- name: a list of exclusions is no correction
  steps:
    - show: *pills
    - { say: ["skip 1, 2", "don't open marketing, japan", "not marketing or, um, japan"], safe: true }
    - show: *pills
    - { say: ["not the first, second or third"], pills: [Reading List] }
    - show: *pills
    - { say: neither the first nor the second, pills: [Q3 Budget, Reading List] }
    - show: *pills
    - { say: ["don't open marketing, open japan", "skip the first, the second is fine"], executes: Trip to Japan }

- name: first, one and second as words of time
  steps:
    - show: *pills
    - say: [let me see first, show me first, let me choose first, try that first, "hold on, one", wait second, i see 2]
      safe: true
    - show: *pills
    - { say: [open first, pick first, first please, show me the first, let me see the first one], executes: Marketing }

- name: courtesy after a question mark leaves it a question
  steps:
    - show: *pills
    - { say: ["second? hmm", "the second one? really", "japan? thanks"], passes: question }
    - { say: "can you open the second? thanks", executes: Trip to Japan }

- name: a label that is a question may have its mark
  steps:
    - show: [How to deploy, Budget]
    - { say: "budget?", passes: question }
    - { say: "how to deploy?", executes: How to deploy }

- name: labels that are numbered as positions are
  steps:
    - show: &orders ["Order #3", "Order #1", "Order #7"]
    - { say: "#1", pills: ["Order #1", "Order #3"] }
    - show: *orders
    - { say: [first, option 1, "order #3"], executes: "Order #3" }
    - show: [Entry 7, Entry 2, Entry 9]
    - { say: [entry 1, open entry 3], safe: true }

- name: part of a run of symbols is not the run
  steps:
    - show: [Rust, C++, "C#"]
    - { say: c+, safe: true }

- name: a misspelt round number is no ordinal
  steps:
    - show: *pills
    - { say: fourty, passes: unmatched }

- name: chatter beside a widget
  screen: &recent { lists: { Recent: [Invoices, Wedding Plan, Gym Log] }, focus: Recent }
  steps:
    - say: ["I can't log in", I did not go to the gym, "I don't have a plan", "I'm not the first to ask"]
      passes: unmatched
    - { say: [not the first, anything but invoices], pills: [Wedding Plan, Gym Log] }

- name: commands with an ordinal that is not a position
  screen: *recent
  steps:
    - { say: [show last week, "view last month's report", open first quarter report], passes: command, model: unused }
