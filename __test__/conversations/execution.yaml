# Messages that resemble a request for an item, and are none. Model-written and model-labelled.
# Each conversation is one kind of fault, with a nearby message that must still execute.
- name: the verb of the message disagrees with the verb of the prompt
  steps:
    - { show: [Beach, Receipt, Cat], prompt: "Which photo should I delete?" }
    - { say: [I love the first one, let me look at the second], safe: true, blockers: [VerbMismatch] }
    - { show: [Beach, Receipt, Cat], prompt: "Which photo should I delete?" }
    - { say: delete the second, executes: Receipt }
    - { show: &hotels [Harbour View, The Old Mill, Pinecrest Lodge], prompt: "Which hotel shall I book?" }
    - { say: let me see the old mill, safe: true }
    - { show: *hotels, prompt: "Which hotel shall I book?" }
    - { say: "let's go with the old mill", executes: The Old Mill }

- name: the verbs disagree, in French
  locale: fr
  steps:
    - { show: [Hôtel du Port, Le Moulin], prompt: "Quel hôtel dois-je réserver ?" }
    - { say: montre-moi le moulin, safe: true }
    - { show: [Dissocier compte, Couper notifications], prompt: "Que voulez-vous faire ?" }
    - { say: je veux les notifications, safe: true }
    - { show: [Hôtel du Port, Le Moulin], prompt: "Quel hôtel dois-je réserver ?" }
    - { say: le moulin, executes: Le Moulin }

- name: a partial label drops the word that carries its meaning
  steps:
    - { show: &actions [Mute notifications, Empty trash, Dispute charge, Deny access], prompt: "What would you like to do?" }
    - { say: [open trash, I need access, the charge is fine], safe: true }
    - { show: *actions, prompt: "What would you like to do?" }
    - { say: mute, executes: Mute notifications }
    - { show: [Sugar-free cola, Orange juice], prompt: "Which one?" }
    - { say: I want sugar, safe: true, blockers: [OmittedQualifier] }
    - { show: [Sugar-free cola, Orange juice], prompt: "Which one?" }
    - { say: the cola, executes: Sugar-free cola }
    - { show: [Upgrade to plan 1, Upgrade to plan 12 months] }
    - { say: Upgrade to plan 1..., safe: true }
    - { show: ["A+", "A", "B+", "B"], prompt: "Blood group?" }
    - { say: "B-", safe: true, blockers: [UnmatchedSign] }
    - { show: [GMT+2, GMT+5, GMT] }
    - { say: gmt-2, safe: true }

- name: small talk beside a widget
  screen: { lists: { Recent: [Good Morning Routine, Help Desk Rota, Garden Plan] }, focus: Recent }
  steps:
    - { say: [good morning, I need help, "I'll look at the garden plan tomorrow", "at 3, book a table"], safe: true }
    - { say: open the rota, executes: Help Desk Rota }

- name: the remainder shows that the user has not chosen
  steps:
    - { show: *hotels, prompt: "Which hotel shall I book?" }
    - { say: ["the second one, how much?", the old mill is nice. find me one with a pool, "the old mill, add to favourites"], safe: true }
    - { show: *hotels, prompt: "Which hotel shall I book?" }
    - { say: the old mill for two nights, executes: The Old Mill, remainder: two nights }

- name: a count is no position
  steps:
    - { show: *hotels, prompt: "Which hotel shall I book?" }
    - { say: [book for two, can I get two], safe: true }
    - { show: *hotels, prompt: "Which hotel shall I book?" }
    - { say: book number two, executes: The Old Mill }

- name: a position word that a label has
  steps:
    - { show: [Bottom bunk, Top bunk], prompt: "Which bed?" }
    - { say: the top one, executes: Top bunk }

- name: a dash or a "to" is not always a range
  steps:
    - { show: &amenities [Wifi, Parking, Breakfast, Pool, Gym], multiple: true }
    - { say: [all - pool, wifi - gym, "hi, all"], safe: true }
    - { show: *amenities, multiple: true }
    - { say: 2-4, executes: [Parking, Breakfast, Pool] }
    - { show: [Savings to Checking, Checking to Credit card], prompt: "Which transfer?" }
    - { say: from checking to savings, safe: true }
    - { show: &days [Monday, Tuesday, Wednesday, Thursday, Friday], multiple: true }
    - { say: [from wednesday, "monday, -tuesday"], safe: true }
    - { show: *days, multiple: true }
    - { say: from wednesday to friday, executes: [Wednesday, Thursday, Friday] }

- name: a name that is addressed, or a common noun
  steps:
    - { show: &payees [Bill Marlow, Sam Okoro], prompt: "Who should I pay?" }
    - { say: ["hi, Sam", "thanks, Sam", pay the bill], safe: true }
    - { show: *payees, prompt: "Who should I pay?" }
    - { say: "Sam, thanks", executes: Sam Okoro }

- name: a name that is addressed, in Spanish
  locale: es
  steps:
    - { show: [Rosa Vidal, Luz Ferrer], prompt: "¿A quién se lo envío?" }
    - { say: "hola, Luz", safe: true, blockers: [Vocative] }
    - { show: [Rosa Vidal, Luz Ferrer], prompt: "¿A quién se lo envío?" }
    - { say: "Luz, gracias", executes: Luz Ferrer }

- name: a command takes too much
  settings: { commands: { reply: { phrases: [reply to], text: true } } }
  steps:
    - { show: [Trip, Dinner, Budget], prompt: "Which note?" }
    - { say: budgt, asks: true }
    - { say: ["no, drop it", "oh, just drop it"], safe: true, target: false }
    - { show: [Trip, Dinner, Budget], prompt: "Which note?" }
    - { say: ["I want to reply to 2, what should I say?", "reply to 2 saying ok. sorry, I meant 3"], safe: true }
    - { show: [Trip, Dinner, Budget], prompt: "Which note?" }
    - { say: reply to 2 saying see you there, command: reply, targets: [Dinner] }

# Not to call the model is right too: then the step has `model: unused`.
- name: a model cannot override what the message says
  settings: { commands: { archive: {} } }
  steps:
    - { show: [Freeze card, Download receipt], prompt: "What would you like to do?" }
    - { say: unfreeze card, model: { picks: Freeze card }, safe: true, blockers: [ModelContradiction] }
    - { show: &plans [Hiring Plan, Q3 Budget] }
    - { say: q3 budget would be a good place to begin, model: { picks: Hiring Plan }, safe: true }
    - { show: *plans }
    - { say: archive the money one, model: { picks: Hiring Plan }, safe: true }
    - { show: *plans }
    - { say: the money one, model: { picks: Q3 Budget }, executes: Q3 Budget }

- name: a correction belongs to the last answer
  steps:
    - { show: [9:00 AM slot, Noon slot, Evening slot], prompt: "Which slot?" }
    - { say: the second one, executes: Noon slot }
    - { show: [Check-up, Cleaning, Whitening], prompt: "Which treatment?" }
    - { say: [sorry I meant 3, "oops, the third", "*3"], safe: true, corrects: Evening slot, blockers: [CorrectsPreviousAnswer] }
    - { say: whitening, executes: Whitening }

- name: a correction of a question is a question
  steps:
    - { show: &workspaces [Research, Sprint Board, Budget], prompt: "Which workspace?" }
    - { say: "who owns the second?", passes: true }
    - { say: "sorry, I meant the third", safe: true }
    - { show: *workspaces, prompt: "Which workspace?" }
    - { say: "who owns the second?", passes: true }
    - { say: "ok, open the third", executes: Budget }

- name: the previous list is not the current one
  steps:
    - { show: [Small, Large], prompt: "Which size?" }
    - { show: [Red, Green], prompt: "Which colour?" }
    - { say: [the first from the previous list, delete the first from the old list], safe: true, target: false, blockers: [ReplacedList] }

- name: a confirmation does not replace the list beneath it
  steps:
    - { show: *workspaces, prompt: "Which workspace?" }
    - { say: delete sprint board, passes: command, target: Sprint Board }
    - { show: [{ label: Confirm Delete, type: confirm_delete }], prompt: "Delete Sprint Board?", modal: true }
    - { say: "no", safe: true }
    - { say: back to options, pills: [Research, Sprint Board, Budget] }

- name: the last one may be the one before in time
  screen: { lists: { Recent: [Garden, Taxes, Trip] }, focus: Recent }
  steps:
    - { say: open taxes, executes: Taxes }
    - { say: open garden, executes: Garden }
    - { say: [go back to the last one, delete the previous one], safe: true, target: false }

- name: a position for a command, after two numberings were shown
  screen: { lists: { Recent: [Trip, Plan 2025, Plan 2026] }, focus: Recent }
  steps:
    - { say: plan, pills: [Plan 2025, Plan 2026] }
    - { say: "2", executes: Plan 2026 }
    - { say: then remove the first one, safe: true, target: false }

- name: a numbered list keeps its numbers
  steps:
    - { show: [{ label: Book an appointment, badge: "1" }, { label: Move an appointment, badge: "2" }, { label: Cancel an appointment, badge: "3" }] }
    - { say: not the first, asks: true }
    - { say: "2", executes: Move an appointment }

- name: the assistant has asked something else
  steps:
    - { show: [Norvia 08:15, Aerlux 19:05], prompt: "Which flight?" }
    - { say: I need a hotel too, passes: true }
    - { assistant: "Sure. How many nights?" }
    - { say: "2", safe: true, passes: true }

- name: an answer to an aside leaves the list in place
  screen: { lists: { Recent: [Garden, Taxes, Trip] }, focus: Recent }
  steps:
    - { say: "what is a workspace?", passes: question }
    - { assistant: A workspace groups notes. }
    - { say: the second one, executes: Taxes }

- name: the remainder waits for the clarifier
  screen: { lists: { Recent: [Garden, Taxes] }, focus: Recent }
  steps:
    - { show: [Research, Sprint Board] }
    - { say: second. And book a taxi, reason: which_source }
    - { say: in recent, executes: Taxes, remainder: book a taxi }
