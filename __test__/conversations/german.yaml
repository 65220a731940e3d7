# German, model-written. Every kind of message that English has, in the forms that German gives it.
- name: ways to pick
  locale: de
  steps:
    - show: &drei [Garten, Steuern, Rezepte]
    - say: [das zweite, die zweite bitte, den zweiten, das 2., Nr. 2, das vorletzte, das mittlere, ich nehme Nummer zwei, dann nehm ich das zweite]
      executes: Steuern
      model: unused
    - show: *drei
    - say: [öffne Steuern, oeffne Steuern, öffnen Sie bitte Steuern, mach Steuern auf, zeig mir doch mal Steuern, Steuern öffnen, "kannst du Steuern aufmachen?", ich hätte gern Steuern]
      executes: Steuern
      model: unused

- name: words that only look like a pick
  locale: de
  steps:
    - show: *drei
    - say: [eine Sekunde, "was ist das zweite?", passt das zweite, am zweiten Mai, am 2. Mai, das zweite Mal, das 2. Mal, zu zweit, letzten Montag, die ersten 2 Tage, "das zweite, war ein Witz", brauche ich Steuern, wenn ich das zweite öffne ist alles weg]
      safe: true

- name: the dot of an ordinal ends no sentence
  locale: de
  steps:
    - show: *drei
    - { say: [die 2. Option, mach das 2. auf, das 2. klingt gut, 2. Steuern, "nicht das 1., sondern das 2."], executes: Steuern }
    - show: *drei
    - { say: [die 2. Liste, der 2. Montag, das 2. Spiel gestern, das 2. ist ja hässlich], safe: true }
    - show: *drei
    - { say: [das 2. löschen, mach das 2. zu], target: Steuern }
    - show: &tage [3. Februar, 4. März, 7. April]
    - { say: [am 4. März, vierter März], executes: 4. März }
    - show: *tage
    - { say: [2. März, der 2. März, 3. April], safe: true }
    - show: ["Mo., 3. März, 9:00 Uhr", "Di., 4. März, 14:00 Uhr"]
    - { say: [2. März, der zweite März], safe: true }
    - { say: "Dienstag, den 4. März", executes: "Di., 4. März, 14:00 Uhr" }

- name: another verb is no pick
  locale: de
  steps:
    - show: *drei
    - say: [lösch das zweite, das zweite löschen, das 2. archivieren, mach Steuern zu, nimm Steuern raus, wähle Steuern ab, "Steuern, bitte archivieren"]
      safe: true
    - show: *drei
    - { say: [lösche Steuern, Steuern löschen, benenne das zweite in Abgaben um], target: Steuern }
    - show: *drei
    - { say: [Steuern nicht löschen, lösch Steuern nicht, "lösch Steuern, nein warte"], safe: true, target: false }

- name: negation before and after its object
  locale: de
  steps:
    - show: *drei
    - say: [Steuern nicht, nicht Steuern, keine Steuern, auf keinen Fall das zweite, das 2. nicht, Steuern will ich nicht, mach Steuern nicht auf]
      pills: [Garten, Rezepte]

- name: a correction takes the last word
  locale: de
  steps:
    - show: *drei
    - say: ["nicht das erste, sondern das zweite", "Garten, nein warte, Steuern", "Garten, oder doch lieber Steuern", Steuern statt Garten, nee das zweite]
      executes: Steuern

- name: another language runs only a bare number or a whole label
  locale: de
  steps:
    - show: *drei
    - { say: [the second one, open Steuern, not Steuern, el segundo, abre Steuern, le deuxième, pas Steuern], safe: true }
    - show: &janein [Ja, Nein]
    - { say: ["yes", "no", sí, oui, non], safe: true }

- name: yes and no pills
  locale: de
  steps:
    - { show: *janein, prompt: &senden "Soll ich die Mail senden?" }
    - { say: [ja bitte, klar, gerne, mach das, sende sie, "ja, die Mail bitte senden"], executes: Ja }
    - { show: *janein, prompt: *senden }
    - { say: [nee, nein danke, nein bitte nicht, lieber nicht, natürlich nicht, nicht senden], executes: Nein }
    - { show: *janein, prompt: *senden }
    - { say: [ja aber später, ja wenn sie kurz ist, danke, passt schon, ja gleich, ja morgen, na ja, na toll, jein], safe: true }

- name: only plain consent destroys
  locale: de
  steps:
    - { show: &weg [{ label: Löschen bestätigen, sublabel: Garten, type: confirm_delete }], prompt: "Garten löschen?" }
    - { say: [ja, "ja, lösch es", ja bitte löschen, "ja, Garten löschen"], executes: Löschen bestätigen }
    - { show: *weg, prompt: "Garten löschen?" }
    - { say: [ja nicht löschen, ja vielleicht, schon gut, "sicher?", ich muss das erst bestätigen, "ja, Steuern löschen"], safe: true }

- name: some of a label's words, with another meaning
  locale: de
  steps:
    - show: [Abo kündigen, Rechnung senden, Nicht begonnen, Konto sperren lassen, Lampe aus, Simon]
    - { say: [zeig mir mein Abo, die Rechnung, öffne begonnen, öffne das Konto, Lampe, Simone], safe: true }

- name: times and dates by value
  locale: de
  steps:
    - show: &termine ["Di 9:30", "Di 14:00", "Mi 10:00", "Do 16:15"]
    - { say: [14 Uhr, Dienstag um 2, Dienstagnachmittag, 14.00 Uhr passt], executes: "Di 14:00" }
    - show: *termine
    - { say: [halb zehn, Dienstag früh], executes: "Di 9:30" }
    - show: *termine
    - { say: [halb 10, vor 14 Uhr, um 14 Uhr kann ich nicht, Mittwoch um 14 Uhr, morgen], safe: true }
    - show: *termine
    - { say: Dienstag, pills: ["Di 9:30", "Di 14:00"] }

- name: an answer echoes its question
  locale: de
  steps:
    - { show: &hotels [Hafenhotel, Alte Post, Berghof], prompt: &buchen "Welches Hotel soll ich buchen?" }
    - { say: [das zweite Hotel, buche Alte Post, bitte das zweite buchen], executes: Alte Post }

- name: a pick with more
  locale: de
  steps:
    - { show: *hotels, prompt: *buchen }
    - { say: Alte Post für zwei Nächte, executes: Alte Post, remainder: für zwei Nächte }
    - { show: *hotels, prompt: *buchen }
    - { say: "Das zweite passt. Wann ist Check-in?", executes: Alte Post, remainder: "Wann ist Check-in?" }
    - { show: *hotels, prompt: *buchen }
    - say: ["Alte Post. Ist das weit?", "Alte Post, falls es Parkplätze gibt", "Alte Post klingt gut, aber was gibt es noch?", "Das zweite. Lösch es."]
      safe: true

- name: a list that takes several
  locale: de
  steps:
    - { show: &belag [Oliven, Basilikum, Salz und Pfeffer, Zwiebeln], multiple: true }
    - { say: [1 und 4, das erste und das letzte, Oliven und Zwiebeln], executes: [Oliven, Zwiebeln] }
    - { show: *belag, multiple: true }
    - { say: [die ersten beiden, 1 bis 2, alle bis auf die letzten zwei], executes: [Oliven, Basilikum] }
    - { show: *belag, multiple: true }
    - { say: [alles außer Zwiebeln, "alles, nur nicht Zwiebeln"], executes: [Oliven, Basilikum, Salz und Pfeffer] }
    - { show: *belag, multiple: true }
    - { say: [1 oder 2, Oliven und Sardellen, weder 1 noch 2, 1 und 2 nicht, "ohne Oliven, Zwiebeln", alles passt], safe: true }

- name: declared commands
  locale: de
  settings:
    commands:
      archive: { phrases: [archiviere, archivieren], many: true }
      delete: { phrases: [lösche, löschen], many: true, destructive: true }
      reply: { phrases: [antworte auf], text: true }
  screen:
    focus: Posteingang
    lists:
      Posteingang: [{ label: Budget, sublabel: Jonas Weber }, { label: Mittagessen, sublabel: Maria Lopez }, { label: Agenda, sublabel: Jonas Koch }]
  steps:
    - { say: [archiviere die ersten zwei, 1 und 2 archivieren, "könnten Sie 1 und 2 bitte archivieren?"], command: archive, targets: [Budget, Mittagessen] }
    - { say: "antworte auf die von Maria: bis gleich", command: reply, targets: [Mittagessen], rest: bis gleich }
    - { say: 2 und 3 löschen, asks: "„Löschen“ für", safe: true }
    - { say: ja, command: delete, targets: [Mittagessen, Agenda] }
    - { say: [2 nicht archivieren, archiviere 2 nicht, soll ich 2 archivieren, ich habe 2 archiviert, 2 oder 3 archivieren], safe: true }

- name: cues, and the question of which list
  locale: de
  screen: &start
    lists: { Verlauf: [Saatgut, Kompost, Rechnungen], Links: [Skizzen, Fahrplan] }
    focus: Verlauf
  steps:
    - screen: { drawer: Verlauf }
    - show: *drei
    - { say: das zweite, asks: "den 2. Eintrag in Verlauf oder den 2. Vorschlag aus dem Chat" }
    - { say: [aus dem Chat, das zweite von vorhin], executes: Steuern }
    - { say: [das zweite in Links, in Links das letzte], executes: Fahrplan }

- name: leaving a list, and coming back
  locale: de
  steps:
    - show: *drei
    - { say: [vergiss es, brich das ab, hat sich erledigt], reason: stopped }
    - { say: [zurück zu den Optionen, zeig mir die Optionen nochmal], pills: *drei }
    - show: &hilfe [Rechnung, Versand, Nichts davon, Mehr anzeigen]
    - { say: keins davon, executes: Nichts davon }
    - show: *hilfe
    - { say: zeig mir mehr, executes: Mehr anzeigen }

- name: questions about the screen
  locale: de
  screen: *start
  steps:
    - { say: ["welche Widgets sind sichtbar?", was ist auf meinem Dashboard], replies: Du hast 2 Widgets }
    - { say: "wo bin ich?", replies: Du bist auf dem Dashboard }
    - { say: "welches Panel ist gerade offen?", replies: kein Panel }
