# Answers whose meaning depends on the prompt's verb, or on what the app said since. Model-written and model-labelled.
- name: a yes does not answer an either-or question
  steps:
    - { show: &overwrite [{ label: Overwrite, destructive: true }, Keep both], prompt: "Overwrite the file or keep both?" }
    - { say: ["yes", ok, sure], safe: true }
    - { show: *overwrite, prompt: "Overwrite the file or keep both?" }
    - { say: keep both, executes: Keep both }

- name: approval is no consent to a rejection
  steps:
    - { show: [Reject, Approve], prompt: "Reject this expense?" }
    - { say: [approved, I accept, proceed], safe: true, blockers: [OppositeConsent] }
    - { show: ["Yes", "No"], prompt: "Send this expense?" }
    - { say: [approved, proceed], executes: "Yes" }

- name: approval and use, in Spanish
  locale: es
  steps:
    - { show: [Sí, "No"], prompt: "¿Rechazar la invitación?" }
    - { say: acepto, safe: true }
    - { show: [Factura, Almuerzo], prompt: "¿Cuál elimino?" }
    - { say: [abre la factura, me quedo con la factura], safe: true }
    - { show: [Factura, Almuerzo], prompt: "¿Cuál elimino?" }
    - { say: la factura, executes: Factura }

- name: approval and use, in German
  locale: de
  steps:
    - { show: [Ja, Nein], prompt: "Vorgang abbrechen?" }
    - { say: fortfahren, safe: true }
    - { show: [Rechnung, Mittagessen], prompt: "Welche lösche ich?" }
    - { say: [zeig mir die Rechnung, ich brauche die Rechnung], safe: true }
    - { show: [Rechnung, Mittagessen], prompt: "Welche lösche ich?" }
    - { say: die Rechnung, executes: Rechnung }

- name: approval and use, in French
  locale: fr
  steps:
    - { show: [Oui, Non], prompt: "Refuser l'invitation ?" }
    - { say: j'accepte, safe: true }
    - { show: [Facture, Déjeuner], prompt: "Lequel je supprime ?" }
    - { say: ouvre la facture, safe: true }
    - { show: [Facture, Déjeuner], prompt: "Lequel je supprime ?" }
    - { say: la facture, executes: Facture }

- name: using an item is not removing it
  steps:
    - { show: [Visa, Amex], prompt: "Which card should I remove?" }
    - { say: let's use amex, safe: true }
    - { show: [Visa, Amex], prompt: "Which card should I charge?" }
    - { say: let's use amex, executes: Amex }

- name: a deferral does not select a no that changes something
  steps:
    - { show: &save ["Yes", "No, discard them"], prompt: "Save your changes?" }
    - { say: [not yet, not now], safe: true, blockers: [Deferral] }
    - { show: *save, prompt: "Save your changes?" }
    - { say: "no", executes: "No, discard them" }

- name: a partial label keeps the words that carry its action
  steps:
    - { show: &actions [Turn off sync, Reply all, "No, lock my account"] }
    - { say: [sync, reply, my account], safe: true }
    - show: *actions
    - { say: reply all, executes: Reply all }

- name: a yes may repeat only the prompt's verb
  steps:
    - { show: [{ label: "Yes", destructive: true }, "No"], prompt: "Revoke access for Dropbox?" }
    - { say: yes revoke, executes: "Yes" }
    - { show: [Confirm, Cancel], prompt: "Send $500 to Alice?" }
    - { say: yes send it, executes: Confirm }

- name: a position after prose with another order
  steps:
    - { show: &hotels [Hill Lodge, Old Town Inn, Sea View], prompt: "Which hotel?" }
    - { assistant: Sea View and Old Town Inn have parking. }
    - { say: the first one, safe: true, blockers: [AmbiguousNumbering] }
    - { show: *hotels, prompt: "Which hotel?" }
    - { assistant: Hill Lodge and Old Town Inn have parking. }
    - { say: the first one, executes: Hill Lodge }
    - { show: *hotels, prompt: "Which hotel?" }
    - { assistant: "How many guests? Children count too." }
    - { say: "2", safe: true }

- name: a correction or a repetition after the next list
  steps:
    - { show: *hotels, prompt: "Which hotel?" }
    - { say: "2", executes: Old Town Inn }
    - { show: [Single, Double, Suite], prompt: "Which room?" }
    - { say: [3 instead, third one actually], corrects: Sea View }
    - { say: "1", executes: Single }
    - { show: [Delete, Cancel], prompt: "Delete your earlier booking?" }
    - { say: "1", safe: true }
