// Questions that can be answered from the request's context.
import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { runTurns, createDashboardContext } from '../support/requests.mjs'

const getReply = async (screen, input) => {
  const { decision } = await runTurns(screen, input)
  return decision.message ?? `pass: ${decision.reason}`
}

const visibleWidgets = [
  { id: 'r', title: 'Recent' },
  { id: 'n', title: 'Navigator' },
]
const createHomeScreen = (fields) => ({
  uiContext: createDashboardContext({ entryId: 'e1', visibleWidgets, ...fields }),
})
const openNotes = [
  { id: 'a', title: 'Agenda' },
  { id: 'm', title: 'Minutes' },
]
const createWorkspaceScreen = (fields) => ({
  uiContext: { mode: 'workspace', workspace: { workspaceId: 'w6', openNotes, ...fields } },
})

describe('widgetStates takes precedence when the app reports it', () => {
  const createWidgetStates = (state) => ({ widgetStates: { 'dashboard-e1': state, 'workspace-w6': state } })
  const homeWidgetStates = createWidgetStates({ summary: 'Home dashboard with 2 widgets' })

  it('for the widgets', async () => {
    const askQuestion = (fields) => getReply(createHomeScreen(fields), 'What widgets are visible?')
    assert.equal(await askQuestion(homeWidgetStates), 'Home dashboard with 2 widgets: Recent, Navigator.')
    assert.equal(await askQuestion({}), 'You have 2 widgets on your dashboard: Recent, Navigator.')
  })

  it('for the open panel', async () => {
    const askQuestion = (fields) => getReply(createHomeScreen(fields), 'What panel is open?')
    const openDrawer = { title: 'Recent' }
    assert.equal(
      await askQuestion({ ...homeWidgetStates, openDrawer }),
      'The Recent panel is open. (Home dashboard with 2 widgets)',
    )
    assert.equal(await askQuestion({}), 'No panel is open.')
  })

  it('for the open notes', async () => {
    assert.equal(
      await getReply(
        createWorkspaceScreen(createWidgetStates({ summary: 'Workspace 6 with 2 open notes' })),
        'Which notes are open?',
      ),
      'The open notes are: Agenda, Minutes. (Workspace 6 with 2 open notes)',
    )
  })

  it('unless it is stale, when the question is passed to the app', async () => {
    const staleWidgetStates = createWidgetStates({ summary: 'Out of date', stale: true })
    assert.equal(await getReply(createHomeScreen(staleWidgetStates), 'What widgets are visible?'), 'pass: question')
    assert.equal(await getReply(createWorkspaceScreen(staleWidgetStates), 'Which notes are open?'), 'pass: question')
  })
})

describe('the last action', () => {
  for (const [lastAction, expectedReply] of [
    [{ type: 'open_panel', panelTitle: 'Recent' }, "You opened 'Recent'."],
    [{ type: 'open_workspace', workspaceName: 'Garden' }, "You opened workspace 'Garden'."],
    [{ type: 'open_entry', entryName: 'Home' }, "You opened entry 'Home'."],
    [{ type: 'create_workspace', workspaceName: 'Garden' }, "You created workspace 'Garden'."],
    [{ type: 'rename_workspace', fromName: 'Yard', toName: 'Garden' }, "You renamed workspace 'Yard' to 'Garden'."],
    [{ type: 'delete_workspace', workspaceName: 'Garden' }, "You deleted workspace 'Garden'."],
    [{ type: 'go_to_dashboard' }, 'You went to the dashboard.'],
    [{ type: 'go_home' }, 'You went home.'],
    [{ type: 'open_workspace' }, 'pass: question'],
    [{ type: 'something_new' }, 'pass: question'],
    [null, 'pass: question'],
  ]) {
    it(JSON.stringify(lastAction), async () => {
      assert.equal(await getReply({ sessionState: { lastAction } }, 'What did I just do?'), expectedReply)
    })
  }
})

it('"what is open?" is answered for the current mode', async () => {
  assert.equal(
    await getReply(createHomeScreen({ openDrawer: { title: 'Recent' } }), "what's open"),
    'The Recent panel is open.',
  )
  assert.equal(await getReply(createWorkspaceScreen({}), "what's open"), 'The open notes are: Agenda, Minutes.')
})

it('a question is passed to the app when its context is missing', async () => {
  for (const input of ['What widgets are visible?', 'Which notes are open?', 'Is F in the list?']) {
    assert.equal(await getReply({}, input), 'pass: question')
  }
  assert.equal(await getReply(createWorkspaceScreen({ openNotes: null }), 'Which notes are open?'), 'pass: question')
  assert.equal(
    await getReply(createWorkspaceScreen({ activeNoteId: 'closed' }), 'What note is open?'),
    'pass: question',
  )
  assert.equal(await getReply(createWorkspaceScreen({}), 'What widgets are visible?'), 'pass: question')
})

it('a question that only resembles a supported one is passed to the app', async () => {
  for (const [screen, input] of [
    [createWorkspaceScreen({}), 'which notes mention enzymes?'],
    [createWorkspaceScreen({}), 'which notes are open in the other workspace?'],
    [createWorkspaceScreen({}), 'what note is open source about?'],
    [createHomeScreen({}), 'what widgets can I install?'],
    [createHomeScreen({}), 'which widgets are visible to my team?'],
    [{ sessionState: { lastAction: { type: 'go_home' } } }, 'what did I just do wrong?'],
  ]) {
    assert.equal(await getReply(screen, input), 'pass: question', input)
  }
})
