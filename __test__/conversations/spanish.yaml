# The promise and the answers of the other files, in Spanish.
- name: ways to pick
  locale: es
  steps:
    - show: &three [Jardín, Impuestos, Recetas]
    - say: [el segundo, "la segunda, por favor", abre impuestos, quiero la opción dos, el penúltimo, la del medio, la 2da xfa, el 2º, el de impuestos, me quedo con la 2, mostrame el segundo, "¿me abres el segundo?", ve al segundo, el segundo me parece bien]
      executes: Impuestos
      model: unused

- name: a correction takes the last word
  locale: es-MX
  steps:
    - show: *three
    - say: ["no el primero, el segundo", "el primero no, el segundo sí", no quiero el primero sino el segundo, el primero digo el segundo, "no, mejor el segundo"]
      executes: Impuestos

- name: a negation before or after its object
  locale: es
  steps:
    - show: *three
    - { say: [no quiero impuestos, el segundo no, no el segundo, no abras el 2, impuestos ni hablar, cualquiera menos el segundo], pills: [Jardín, Recetas] }

- name: words of a position that pick nothing
  locale: es
  steps:
    - show: *three
    - say: [espera un segundo, "¿qué es el segundo?", que es el segundo, borra el segundo, el primero de mayo, el 2 a las 5, el segundo martes, dame dos, 1 o 2, "primero, ¿cuánto cuesta?", abrí el segundo]
      safe: true

- name: some of a label's words, with another meaning
  locale: es
  steps:
    - show: [Envía la factura, Cancelar suscripción, Sin azúcar, Regar plantas]
    - { say: [muéstrame la factura, ver suscripción, con azúcar, regalo], safe: true }

- name: a label that looks like an ordinal
  locale: es
  steps:
    - show: [2A, 2B, 3A]
    - { say: [2A, el 2A], executes: 2A }

- name: a condition runs nothing
  locale: es
  steps:
    - show: *three
    - { say: [si abro el segundo se pierde todo, si el segundo, el segundo si es gratis, "el segundo, siempre que sea barato", el segundo cuando llegue Ana], safe: true }
    - { show: [Sí, "No"], prompt: "¿Enviar el correo?" }
    - { say: [si es corto, si quieres, "sí, si es corto", envíalo si puedes confirmarlo, sí pero con copia a Ana], safe: true }

- name: yes and no pills
  locale: es
  steps:
    - { show: &approval [Sí, "No"], prompt: "¿Enviar el correo?" }
    - { say: [sí, si, si porfa, vale, dale, claro que sí, de acuerdo, envíalo, "sí, envía el correo"], executes: Sí }
    - { show: *approval, prompt: "¿Enviar el correo?" }
    - { say: [no gracias, mejor no, claro que no, no lo envíes], executes: "No" }

- name: only plain consent destroys
  locale: es
  steps:
    - { show: [{ label: Confirmar eliminación, type: confirm_delete }], prompt: "¿Eliminar Kioto?" }
    - { say: [creo que sí, si..., quiero confirmar, eliminé Kioto, elimina Osaka, si elimina Kioto, "está bien, gracias", "¿seguro?"], safe: true }
    - { show: [{ label: Confirmar eliminación, type: confirm_delete }], prompt: "¿Eliminar Kioto?" }
    - { say: [sí, "sí, elimínalo", confirmo], executes: Confirmar eliminación }

- name: another language runs nothing but a number or a label
  locale: es
  steps:
    - show: *three
    - { say: [the second one, option 2, item 2, use Recetas, das zweite, le deuxième, numéro 2], safe: true }
    - show: [Sí, "No"]
    - { say: ["yes", oui, ja], safe: true }

- name: leaving a list, and coming back
  locale: es
  steps:
    - show: *three
    - { say: [cancela esto, olvídalo, ninguna de estas], reason: stopped }
    - { say: [atrás, volver a las opciones], pills: *three }
    - show: &help [Pagos, Envíos, Ninguna de las anteriores, Ver más resultados]
    - { say: ninguno, executes: Ninguna de las anteriores }
    - show: *help
    - { say: muéstrame más, executes: Ver más resultados }

- name: times and dates by value
  locale: es
  steps:
    - show: &slots ["Mar 9:30", "Mar 14:00", "Mié 10:45", 4 de marzo]
    - { say: [a las dos de la tarde, el martes a las 2, martes por la tarde, 14h], executes: "Mar 14:00" }
    - show: *slots
    - { say: [el miércoles, a las once menos cuarto], executes: "Mié 10:45" }
    - show: *slots
    - { say: el cuatro de marzo, executes: 4 de marzo }
    - show: *slots
    - { say: [mañana, a las 2 de la mañana, después de las 2, abre a las 2, el miércoles no puedo], safe: true }

- name: an answer echoes its question
  locale: es
  steps:
    - { show: &accounts [Corriente, Ahorros], prompt: "¿Qué cuenta quieres usar?" }
    - { say: [la cuenta de ahorros, desde mi cuenta de ahorros, la segunda cuenta], executes: Ahorros }
    - { show: *accounts, prompt: "¿Qué cuenta quieres usar?" }
    - { say: [cierra mi cuenta de ahorros, mi cuenta de ahorros está vacía], safe: true }

- name: a pick with more
  locale: es
  steps:
    - { show: &hotels [Hotel Puerto, Casa Vieja, El Mirador], prompt: "¿Qué hotel?" }
    - { say: Casa Vieja para dos noches, executes: Casa Vieja, remainder: para dos noches }
    - { show: *hotels, prompt: "¿Qué hotel?" }
    - { say: "El segundo está bien. ¿A qué hora es la entrada?", executes: Casa Vieja, remainder: "¿A qué hora es la entrada?" }
    - { show: *hotels, prompt: "¿Qué hotel?" }
    - { say: ["el segundo, ¿cuánto cuesta?", "el segundo, ¿tiene garaje?", "El segundo. Bórralo.", "el segundo, puedes anularlo", "el segundo, abre en blanco", "Casa Vieja, o quizá El Mirador", "el segundo, no, espera"], safe: true }

- name: a list that takes several
  locale: es
  steps:
    - { show: &toppings [Aceitunas, Albahaca, Sal y pimienta, Cebolla], multiple: true }
    - { say: [1 y 4, el primero y el último, aceitunas y cebolla], executes: [Aceitunas, Cebolla] }
    - { show: *toppings, multiple: true }
    - { say: [del 2 al 4, los tres últimos, todo menos aceitunas], executes: [Albahaca, Sal y pimienta, Cebolla] }
    - { show: *toppings, multiple: true }
    - { say: [1 o 2, ni 1 ni 2, 1 y 2 no, de 2 a 4 de la tarde], safe: true }

- name: the app's verbs
  locale: es
  steps:
    - show: *three
    - { say: [borré el segundo, no borres el segundo, "borra el segundo, no espera", borra del 1 al 3], safe: true, target: false }
    - show: *three
    - { say: [borra el segundo, renombra 2 a Varios, "el segundo, bórralo"], target: Impuestos }

- name: declared commands
  locale: es
  settings:
    commands:
      archivar: { phrases: [archiva], many: true }
      borrar: { phrases: [borra], destructive: true }
      responder: { phrases: [responde], text: true }
  screen: { focus: Entrada, lists: { Entrada: [Presupuesto, Factura, Almuerzo] } }
  steps:
    - { say: [archiva los dos primeros, "¿puedes archivar el 1 y el 2?"], command: archivar, targets: [Presupuesto, Factura] }
    - { say: responde al tercero diciendo que allí estaré, command: responder, targets: [Almuerzo] }
    - { say: borra factura, asks: ¿Aplico «Borra» a «Factura»? }
    - { say: sí, command: borrar, targets: [Factura] }

- name: cues, and the question of which list
  locale: es
  screen: { focus: Recientes, lists: { Recientes: [Semillas, Abono, Macetas] } }
  steps:
    - show: *three
    - { say: el segundo, asks: a la opción 2.ª de Recientes, pills: [Abono, Impuestos] }
    - { say: [en el chat, el de las opciones anteriores], executes: Impuestos }
    - show: *three
    - { say: [el segundo de recientes, el segundo del panel activo], executes: Abono }

- name: questions about the screen
  locale: es
  screen:
    uiContext:
      mode: dashboard
      dashboard:
        visibleWidgets: [{ id: p1, title: Recientes }, { id: p2, title: Navegador }]
        openDrawer: { panelId: p2, title: Navegador }
    sessionState: { lastAction: { type: open_panel, panelId: p1, panelTitle: Recientes } }
  steps:
    - { say: ["¿Qué widgets hay?", cuantos widgets tengo], replies: Tienes 2 widgets }
    - { say: "¿Qué panel está abierto?", replies: El panel Navegador está abierto. }
    - { say: "¿Qué acabo de hacer?", replies: Abriste «Recientes». }
    - { say: donde estoy, replies: Estás en el tablero }
    - { say: "¿Qué notas tengo abiertas?", asks: Las notas están dentro de los espacios de trabajo }
    - { say: "¿cómo renombro un espacio?", passes: question }

- name: a no in front of a hedge is no correction
  locale: es
  steps:
    - show: [Jardín, Impuestos]
    - { say: [no puede ser la primera, no puedes abrir la primera, no podría ser el segundo, no digo la primera], safe: true }
