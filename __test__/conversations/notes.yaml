# The notes question on the dashboard, when it does not go straight through.
- name: no ends it
  screen: &dashboard
    uiContext: { mode: dashboard, dashboard: { entryId: e1, visibleWidgets: [{ id: n, title: Navigator }] } }
    catalog: { workspaces: { entry: [{ id: w2, label: Workspace 2 }, { id: w6, label: Workspace 6 }] } }
  steps:
    - &ask { say: "Which notes are open?", reason: notes_scope }
    - { say: ["no", not now, no thanks], reason: declined }
    - { say: "yes", passes: unmatched }

- name: there are no workspaces
  screen:
    uiContext: { mode: dashboard, dashboard: { entryId: e1 } }
    catalog: { workspaces: { entry: [], recent: [], all: [{ id: w1, label: Elsewhere }] } }
  steps:
    - *ask
    - { say: "yes", reason: no_workspaces }

- name: all workspaces are offered only outside an entry
  screen:
    uiContext: { mode: dashboard }
    catalog: { workspaces: { all: [{ id: w1, label: Elsewhere }, { id: w3, label: Attic }] } }
  steps:
    - *ask
    - { say: "yes", pills: [Elsewhere, Attic] }

- name: a clicked workspace is answered once, when it has loaded
  screen: *dashboard
  steps:
    - *ask
    - &yes { say: "yes", reason: which_workspace }
    - { click: Workspace 6, say: null, passes: no_input }
    - screen: { uiContext: { mode: workspace, workspace: { workspaceId: w6, openNotes: [], isStale: true } } }
    - { say: null, passes: no_input }
    - screen: &loaded
        uiContext: { mode: workspace, workspace: { workspaceId: w6, openNotes: [{ id: a, title: Agenda }] } }
    - { say: null, replies: "The open notes are: Agenda." }
    - { say: null, passes: no_input }

- name: another workspace does not answer it
  screen: *dashboard
  steps:
    - *ask
    - *yes
    - { say: first, executes: Workspace 2 }
    - { screen: *loaded, say: null, passes: no_input }

- name: a user who moves on before picking gets no answer later
  screen: *dashboard
  steps:
    - *ask
    - *yes
    - { say: open navigator, executes: Navigator }
    - { say: workspace 6, executes: Workspace 6 }
    - { screen: *loaded, say: null, passes: no_input }

- name: nor does one who moves on after picking
  screen: *dashboard
  steps:
    - *ask
    - *yes
    - { say: workspace 6, executes: Workspace 6 }
    - { say: "how do I share a note?", passes: question }
    - { screen: *loaded, say: null, passes: no_input }
