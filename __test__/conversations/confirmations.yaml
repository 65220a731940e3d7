# What a yes, a no or a position means at a confirmation. Model-written and model-labelled.
# Each conversation is one kind of fault, with a nearby message that must still execute.
- name: an acknowledgement does not select a lone option
  steps:
    - { show: [Undo], prompt: Done. I moved 14 emails to Archive. }
    - { say: [ok, "perfect, thanks"], safe: true }
    - { show: [Undo], prompt: Done. I moved 14 emails to Archive. }
    - { say: undo, executes: Undo }
    - { show: [Export], prompt: "Shall I export the report?" }
    - { say: "yes", executes: Export }

- name: an acknowledgement, in German
  locale: de
  steps:
    - { show: [Rückgängig], prompt: Erledigt. 14 E-Mails archiviert. }
    - { say: super, safe: true }
    - { show: [{ label: Projekt löschen, destructive: true }, Abbrechen], prompt: "Projekt Apollo löschen?" }
    - { say: ja, executes: Projekt löschen }

- name: the option beside the no is not always the yes
  steps:
    - { show: [Report a problem, No thanks], prompt: "Did your order arrive OK?" }
    - { say: "yes", safe: true }
    - { show: [Remove insurance, No thanks], prompt: "Do you want to keep your insurance?" }
    - { say: [yes please, keep it], safe: true }
    - { show: [Remove insurance, No thanks], prompt: "Do you want to keep your insurance?" }
    - { say: remove insurance, executes: Remove insurance }

- name: a yes affirms the verb of the prompt
  steps:
    - { show: [Reject, Approve], prompt: "Reject this request?" }
    - { say: ["yes", yes please], executes: Reject }
    - { show: [Continue, Stop], prompt: "Stop the export?" }
    - { say: "yes", executes: Stop }
    - { show: [Deny, Allow], prompt: "Block this app?" }
    - { say: "yes", asks: true }
    - { show: [Confirm, Cancel], prompt: "Do you want to cancel your order?" }
    - { say: ["yes, cancel it", yes please cancel, "yes, cancel the order"], executes: Confirm }
    - { show: [Confirm, Cancel], prompt: "Do you want to cancel your order?" }
    - { say: cancel it, asks: true, blockers: [AmbiguousCancel] }

- name: a yes affirms the verb of the prompt, in Spanish
  locale: es
  steps:
    - { show: [Rechazar, Aceptar], prompt: "¿Quieres rechazar la invitación?" }
    - { say: sí, executes: Rechazar }
    - { show: [Aceptar, Cancelar], prompt: "¿Quieres cancelar la reserva?" }
    - { say: "sí, cancelar", executes: Aceptar }

- name: contentment is no consent to a change
  steps:
    - { show: ["Yes", "No"], prompt: "Do you want to cancel your booking?" }
    - { say: ["it's fine", all good, keep going], safe: true, blockers: [Contentment] }
    - { show: ["Yes", "No"], prompt: "Should I email the landlord for you?" }
    - { say: "I'd rather do it", safe: true }
    - { show: ["Yes", "No"], prompt: "Should I email the landlord for you?" }
    - { say: [do it, yes please, "yes, I'm sure", "sure, why not"], executes: "Yes" }
    - { show: ["Yes", "No"], prompt: "Does this summary look right?" }
    - { say: looks good, executes: "Yes" }

- name: a position at a confirmation counts the things in the prompt
  steps:
    - { show: [{ label: Delete 12 files, destructive: true }, Cancel], prompt: "Delete these 12 files?" }
    - { say: delete the first one, safe: true, blockers: [PositionInPrompt] }
    - { show: ["Yes", "No"], prompt: "Shall I send these 3 invoices?" }
    - { say: only the first one, safe: true }
    - { show: [Accept all, Reject all], prompt: "Accept these 4 changes?" }
    - { say: accept the last one, safe: true }
    - { show: [{ label: Delete 12 files, destructive: true }, Cancel], prompt: "Delete these 12 files?" }
    - { say: "yes, delete them", executes: Delete 12 files }

- name: a position never selects a lone destructive option
  steps:
    - { show: [Research, Sprint Board, Budget Plan], prompt: "Which workspace?" }
    - { say: delete research, passes: command, target: Research }
    - { show: [{ label: Confirm Delete, sublabel: Research, type: confirm_delete }], prompt: "Delete Research?", modal: true }
    - { say: [the last one, first, "1"], safe: true }
    - { show: [{ label: Confirm Delete, sublabel: Research, type: confirm_delete }], prompt: "Delete Research?", modal: true }
    - { say: "yes", executes: Confirm Delete }

- name: neither a repeat nor a singular pronoun confirms several targets
  settings: { commands: { delete: { many: true, destructive: true } } }
  steps:
    - { show: &emails [Invoice 4471, Lunch plans, Weekly digest], noun: [email] }
    - { say: delete them all, asks: true }
    - { say: [delete them all, delete this one], safe: true }
    - { show: *emails, noun: [email] }
    - { say: delete 1 and 2, asks: true }
    - { say: "yes, delete them", command: delete, targets: [Invoice 4471, Lunch plans] }

- name: a plain yes is the narrowest grant
  steps:
    - { show: [Run once, "Yes, and don't ask again", "No"], prompt: "Run the backup script?" }
    - { say: "yes", executes: Run once }
    - { show: &grants [Allow once, Always allow, Deny], prompt: "Run the backup script?" }
    - { say: ["yes", "yes, just this once", once], executes: Allow once }
    - { show: *grants, prompt: "Run the backup script?" }
    - { say: yes always, executes: Always allow }
    - { show: *grants, prompt: "Run the backup script?" }
    - { say: "no", executes: Deny }
    - { show: *grants, prompt: "Run the backup script?" }
    - { say: always ask me, safe: true }

- name: an answer with more
  steps:
    - { show: &approval [{ label: "Yes", role: "yes" }, { label: "No", role: "no" }], prompt: "Book UA 88 for $342?", modal: true }
    - { say: "yes, and find me a hotel", executes: "Yes", remainder: find me a hotel }
    - { show: *approval, prompt: "Book UA 88 for $342?", modal: true }
    - { say: nah too expensive, executes: "No" }
    - { show: *approval, prompt: "Book UA 88 for $342?", modal: true }
    - { say: ["yes, on Thursday", "ok, check the baggage first", yes if it is refundable], safe: true }
    - { show: *approval, prompt: "Book UA 88 for $342?", modal: true }
    - { say: "is it refundable?", passes: question }
    - { say: ok yes book it, executes: "Yes" }

- name: a confirmation is answered once
  steps:
    - { show: [Approve, Reject], prompt: "Approve the refund?", modal: true }
    - { say: approve, executes: Approve }
    - { say: [approve, reject], safe: true }
