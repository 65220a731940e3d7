import type { App } from './app'
import { ENTRY, listWorkspaces, PANELS, createPill, type Workspace } from './data'

const HELP_TEXT =
  'You can say “list workspaces” or “go home”, or “open”, “rename”, “star”, “archive” or “delete” with a name or a position.'

const FILLER_WORDS = /\b(please|pls|thanks|(can|could) you|the|my|all|workspace)\b|[.,!]/g

/** Takes the messages that the router passes on. A real app asks its own model here; this one knows a few commands. */
export function navigate(app: App, message: string): void {
  const { workspaces } = app.state
  const words = message.toLowerCase().replace(FILLER_WORDS, ' ').replace(/\s+/g, ' ').trim()
  // A name with a question mark is a question. A command with one is only polite.
  const command = words.replace(/ ?\?$/, '')
  const opens = (name: string) => words === name.toLowerCase() || command === `open ${name.toLowerCase()}`
  const panel = PANELS.find(({ title }) => opens(title))
  const [, verb, name = words] = /^(open|delete|remove|rename) (.+?)(?: to .+)?$/.exec(command) ?? []
  const newName = / to (.+)/i.exec(message)?.[1]
  const workspace = resolveName(name, listWorkspaces(ENTRY, workspaces), { allowSubstring: verb !== undefined })

  if (/^((list|show)( me)? )?workspaces$/.test(command)) {
    const pills = listWorkspaces(ENTRY, workspaces).map(createPill)
    if (pills.length > 0) app.showOptions('Which workspace would you like?', pills)
    else app.say(`${ENTRY.name} has no workspaces left.`)
  } else if (/^(go )?(back )?(to )?(home|dashboard)$/.test(command)) {
    app.goHome()
    app.announce('the dashboard')
  } else if (/^(help( me)?|what can (i|you) (do|say))$/.test(command)) {
    app.say(HELP_TEXT)
  } else if (panel) {
    app.announce(app.openPanel(panel.id)?.title)
  } else if (workspace && verb === 'rename') {
    if (newName) app.renameWorkspace(workspace.id, newName)
    else app.say(`Say “rename ${workspace.name} to” and the new name.`)
  } else if (workspace && (verb === 'delete' || verb === 'remove')) {
    app.askToDelete(workspace.id)
  } else if (workspace) {
    app.selectOption(createPill(workspace))
  } else if (verb && verb !== 'open') {
    app.say(`There is no workspace called “${name}”.`)
  } else {
    app.say('Nothing was picked, so that was left to the app, and this sample has no answer to it. Try “help”.')
  }
}

/** Resolves a name as the real app does: an exact match in the current entry, or else the only substring match. */
function resolveName(name: string, workspaces: Workspace[], { allowSubstring = false }): Workspace | undefined {
  const matches = workspaces.filter((workspace) => workspace.name.toLowerCase().includes(name))
  const exactMatch = matches.find((workspace) => workspace.name.toLowerCase() === name)
  return exactMatch ?? (allowSubstring && matches.length === 1 ? matches[0] : undefined)
}
