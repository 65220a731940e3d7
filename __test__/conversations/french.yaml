# French, with the same promise as English.
- name: ways to pick
  locale: fr
  steps:
    - show: &three [Jardin, Impôts, Recettes]
    - say: [le deuxième, "la 2e, s'il te plaît", ouvre impots, je prends le second, "l'avant-dernier", celui du milieu, "n°2", "pouvez-vous m'ouvrir Impôts ?", va pour le 2, le 2 me va, je ne veux que le 2, "Impôts, c'est parfait"]
      executes: Impôts
      model: unused
    - show: *three
    - { say: [la dernière, celle du bas, 3ème svp, affichez la troisième option, recette], executes: Recettes }

- name: words that only look like a pick
  locale: fr
  steps:
    - show: *three
    - say: [attends une seconde, deux secondes, "c'est quoi le deuxième ?", "le deuxième, quel prix ?", supprime le deuxième, le premier mai, le premier lundi, le 2 à 14h, au premier étage, bon jardin, lance les recettes, "j'adore les recettes", "le 2, mouais", merci pour les recettes, désolé pour le jardin, "si j'ouvre le 2 je perds tout", "j'ai déjà ouvert le premier"]
      safe: true

- name: another language runs nothing
  locale: fr
  steps:
    - show: *three
    - { say: [the second one, open Jardin, el segundo, das zweite, no quiero Jardin], safe: true }
    - show: [Oui, Non]
    - { say: ["yes", "no", sí, ja], safe: true }

- name: a negation before or after its object, with or without "ne"
  locale: fr
  steps:
    - show: *three
    - say: [pas le deuxième, "n'ouvre pas Impôts", ouvre pas impots, je veux pas le 2, je ne veux plus du deuxième, surtout pas le 2, le deuxième non, Impôts ne me convient pas, "le 2 j'en veux pas"]
      pills: [Jardin, Recettes]
      model: unused

- name: a correction takes the last word
  locale: fr
  steps:
    - show: *three
    - { say: ["pas le premier, le deuxième", le 2 pas le 1, non le 2, "le premier, non pardon, le deuxième", "pardon, le 2", le 1 ou plutôt le 2, le 1 euh non le 2, pas Jardin mais Impôts], executes: Impôts }
    - show: *three
    - { say: ["le deuxième, non attends", "le 2, laisse tomber", "le 2, pas terrible"], safe: true }

- name: yes and no
  locale: fr
  steps:
    - { show: &approval [Oui, Non, Modifier], prompt: "Envoyer ce message ?" }
    - { say: ["d'accord", ouais, vas-y, je veux bien, ça marche, envoie-le, "oui, envoyez"], executes: Oui }
    - { show: *approval, prompt: "Envoyer ce message ?" }
    - { say: [nan, non merci, "non c'est bon", "ne l'envoie pas", envoie pas, surtout pas], executes: Non }
    - { show: *approval, prompt: "Envoyer ce message ?" }
    - { say: [oui mais mets Léa en copie, "oui si c'est court", je sais pas, merci, "c'est bon merci", ça ira, oui et non, oui demain, envoyé, "non c'est parfait"], safe: true }
    - show: [Oui, Non, Plus tard]
    - { say: non merci, executes: Non }
    - show: [Confirmer, "Changer l'heure", Annuler]
    - { say: oui, executes: Confirmer }

- name: a destructive option takes plain consent
  locale: fr
  steps:
    - { show: &confirm [{ label: Confirmer la suppression, sublabel: Jardin, type: confirm_delete }], prompt: "Supprimer Jardin ?" }
    - { say: [oui, je confirme, oui supprime-le, "oui, supprimez jardin"], executes: Confirmer la suppression }
    - { show: *confirm, prompt: "Supprimer Jardin ?" }
    - { say: [je dois confirmer, oui peut-être, pourquoi pas, supprime pas, je vais le supprimer, garde-le], safe: true }

- name: some of a label's words, with another meaning
  locale: fr
  steps:
    - show: [Envoyer la facture, "Résilier l'abonnement", Paris Lyon, Non commencé, Sans sucre]
    - { say: [montre mon abonnement, je veux voir la facture, lyon paris, ouvre commencé, je veux du sucre], safe: true }

- name: the list's own way out
  locale: fr
  steps:
    - show: &help [Facturation, Livraison, Aucun de ces choix, Voir plus]
    - { say: [aucun, "ni l'un ni l'autre"], executes: Aucun de ces choix }
    - show: *help
    - { say: [plus de résultats, montre-moi la suite], executes: Voir plus }

- name: leaving a list, and coming back
  locale: fr
  steps:
    - show: *three
    - { say: annule ça, reason: stopped }
    - { say: [retour, retour aux options, remontre-moi les choix], pills: *three }
    - { say: le 9, asks: que 3 choix }

- name: times and dates by value
  locale: fr
  steps:
    - show: &slots [mardi 9h30, mardi 14h00, mercredi 10h00, jeudi 16h15]
    - { say: [14h, mardi 14h, mardi à 14 heures, "14:00", 14h ça me va, mardi après-midi, à 14h], executes: mardi 14h00 }
    - show: *slots
    - { say: [16h15, seize heures et quart, jeudi], executes: jeudi 16h15 }
    - show: *slots
    - { say: [14h30, 2h du matin, mercredi à 14h, pas avant 14h, après 14h, je suis pris à 14h, 10h moins le quart, 14h demain, à jeudi], safe: true }
    - show: [3 mars, 4 mars, 5 mars]
    - { say: le 3, pills: [3 mars, 5 mars] }

- name: an answer echoes its question
  locale: fr
  steps:
    - { show: &accounts [Courant, Épargne], prompt: "Quel compte dois-je débiter ?" }
    - { say: [mon compte épargne, "débite le compte d'épargne", depuis mon compte epargne, débitez le second], executes: Épargne }
    - { show: *accounts, prompt: "Quel compte dois-je débiter ?" }
    - { say: [ferme mon compte épargne, mon compte épargne est vide, il y a combien sur mon compte épargne, ne débite pas le second], safe: true }
    - { show: [{ label: Votre facture, sublabel: Stripe }, { label: Déjeuner, sublabel: Maria }], noun: [mail] }
    - { say: [ouvre le deuxième mail, celui de Maria], executes: Déjeuner }

- name: a pick with more
  locale: fr
  steps:
    - { show: &hotels [Hôtel du Port, Auberge Fleurie, Chalet Blanc], prompt: "Quel hôtel ?" }
    - { say: "Auberge Fleurie, chambre 351", executes: Auberge Fleurie, remainder: chambre 351 }
    - { show: *hotels, prompt: "Quel hôtel ?" }
    - { say: "l'auberge fleurie pour deux nuits", executes: Auberge Fleurie, remainder: pour deux nuits }
    - { show: *hotels, prompt: "Quel hôtel ?" }
    - { say: Le deuxième. Et réserve un taxi, executes: Auberge Fleurie, remainder: réserve un taxi }
    - { show: *hotels, prompt: "Quel hôtel ?" }
    - say:
        - Le deuxième. Supprime-le.
        - Le deuxième, mets-le à la corbeille
        - Auberge Fleurie me va, mais il y a quoi d'autre ?
        - Auberge Fleurie s'il y a un parking
        - Auberge Fleurie, ou peut-être Chalet Blanc
        - Auberge Fleurie. C'est loin ?
        - Auberge Fleurie, montre les avis
      safe: true

- name: a list that takes several
  locale: fr
  steps:
    - { show: &toppings [Olives, Basilic, Sel et poivre, Oignon, Piment], multiple: true }
    - { say: [1 et 4, le premier et le quatrième, olives et oignon, "des olives et de l'oignon"], executes: [Olives, Oignon] }
    - { show: *toppings, multiple: true }
    - { say: [2-4, de 2 à 4, du deuxième au quatrième], executes: [Basilic, Sel et poivre, Oignon] }
    - { show: *toppings, multiple: true }
    - { say: [les deux premiers, tout sauf les 3 derniers, de 1 à 3 sauf le 3, olives basilic], executes: [Olives, Basilic] }
    - { show: *toppings, multiple: true }
    - { say: [1 ou 2, 1 et 9, olives et anchois, ni 1 ni 2, les deux, "pas d'olives", "pas d'olives, d'oignon"], safe: true }

- name: the app's own verbs
  locale: fr
  steps:
    - show: *three
    - { say: [supprime le deuxième, "tu peux renommer le 2 en Taxes ?"], target: Impôts }
    - show: *three
    - { say: [ne supprime pas le 2, supprime pas le 2, supprimé le 2, je vais supprimer le 2, "supprime le 2, non attends", supprime 1 à 3], safe: true, target: false }

- name: declared commands
  locale: fr
  settings: &mail
    commands:
      archiver: { phrases: [archive, archivez], many: true }
      supprimer: { phrases: [supprime, supprimez], many: true, destructive: true }
      répondre: { phrases: [réponds], text: true }
  screen: &inbox
    focus: Réception
    lists:
      Réception:
        - { label: Budget annuel, sublabel: Sam Martin }
        - { label: Échec du test, sublabel: GitHub }
        - { label: Déjeuner vendredi, sublabel: Maria Lopez }
        - { label: Séminaire, sublabel: Sam Diallo }
  steps:
    - { say: [archive les deux premiers, "peux-tu archiver le 1 et le 2 ?", archivez-moi 1-2], command: archiver, targets: [Budget annuel, Échec du test] }

- name: a command with text
  locale: fr
  settings: *mail
  screen: *inbox
  steps:
    - { say: [réponds à celui de Maria en disant à tout de suite, "réponds au 3e : à tout de suite"], command: répondre, targets: [Déjeuner vendredi], rest: à tout de suite }

- name: a destructive command asks for its target, and then for consent
  locale: fr
  settings: *mail
  screen: *inbox
  steps:
    - { say: supprime celui de Sam, pills: [Budget annuel, Séminaire] }
    - { say: diallo, asks: Séminaire, safe: true }
    - { say: oui, command: supprimer, targets: [Séminaire] }

- name: no command in doubt
  locale: fr
  settings: *mail
  screen: *inbox
  steps:
    - { say: ["n'archive pas le 2", archive pas le 2, "je dois archiver le 2 ?", archive le 2 ou le 3, "j'ai archivé le 2", archivé le 2, "archive le 2, non attends", archive les vieux], safe: true }

- name: cues
  locale: fr
  screen: &home
    lists: { Récents: [Graines, Compost, Factures], Favoris: [Croquis, Planning] }
    focus: Favoris
  steps:
    - show: *three
    - { say: le premier, reason: which_source, asks: le 1er dans Favoris }
    - { say: [celui du chat, le premier des options précédentes], executes: Jardin }
    - { say: [le deuxième dans récents, "dans les récents, le 2e"], executes: Compost }

- name: questions about the screen
  locale: fr
  screen: *home
  steps:
    - { say: ["quels widgets sont visibles ?", "qu'est-ce qu'il y a sur mon tableau de bord ?", "j'ai combien de widgets"], replies: Récents }
    - { say: ["où suis-je ?", je suis ou], replies: tableau de bord }
    - { say: "quel panneau est ouvert ?", replies: panneau }
    - { say: va au tableau de bord, passes: command }

- name: questions about a workspace
  locale: fr
  screen:
    uiContext: { mode: workspace, workspace: { workspaceId: w1, workspaceName: Thèse, openNotes: [{ id: n1, title: Sources }] } }
  steps:
    - { say: ["quelles notes sont ouvertes ?", "qu'est-ce qui est ouvert ?"], replies: Sources }
    - { say: "dans quel espace de travail suis-je ?", replies: Thèse }
