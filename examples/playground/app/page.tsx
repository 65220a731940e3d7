'use client'

import { useState } from 'react'
import { useStore } from '../chat/store'
import { Chat } from '../components/chat'
import { Choice } from '../components/choice'
import { Guide } from '../components/guide'
import { Inspector } from '../components/inspector'
import { ListEditor } from '../components/list-editor'
import { SampleApp } from '../components/sample-app'
import { App } from '../host/app'
import { connectChat } from '../host/connect-chat'
import { wasRemoved } from '../host/data'
import { OwnScreen } from '../own-screen/own-screen'
import { APP_TOURS, LIST_TOURS, type ListTour, type Tour } from '../tours/tours'
import styles from './page.module.css'

const SCREENS = { app: 'Sample app', own: 'Your own screen' }
const TOURS = [...APP_TOURS, ...LIST_TOURS]

/** Each screen has one dispatcher for as long as the page is open, and keeps its chat while the other is shown. */
function createScreens() {
  const app = new App()
  return { app, appChat: connectChat(app), own: new OwnScreen(LIST_TOURS[0].list) }
}

export default function Playground() {
  const [{ app, appChat, own }] = useState(createScreens)
  const [screen, setScreen] = useState<keyof typeof SCREENS>('app')
  const [appTour, setAppTour] = useState(APP_TOURS[0])
  const { list } = useStore(own)
  const { workspaces } = useStore(app)

  const { session, tours, tour } =
    screen === 'app'
      ? { session: appChat, tours: APP_TOURS, tour: appTour }
      : { session: own, tours: LIST_TOURS, tour: LIST_TOURS.find((offered) => offered.list === list) }
  const { messages, turns, milestones, waiting, isFlagOff } = useStore(session.log)

  function show(chosen: keyof typeof SCREENS): void {
    // Not when the page loads, since a list lapses.
    if (chosen === 'own' && own.log.state.messages.length === 0) own.showList()
    setScreen(chosen)
  }

  async function start(chosen: Tour | ListTour = APP_TOURS[0]): Promise<void> {
    if ('list' in chosen) {
      await own.restart(chosen.list)
    } else {
      await app.restart()
      setAppTour(chosen)
    }
    setScreen('list' in chosen ? 'own' : 'app')
  }

  return (
    <div className={styles.playground}>
      <header>
        <h1>chat-arbiter</h1>
        <p>Decides what a chat message means. Nothing runs that the user did not ask for.</p>
      </header>
      <nav aria-label="Screens and tours">
        <Choice legend="Screen" look="switch" options={SCREENS} value={screen} onChange={show} />
        <Choice
          legend="Tours"
          look="tabs"
          options={Object.fromEntries(tours.map(({ name }) => [name, name]))}
          value={tour?.name}
          onChange={(name) => start(tours.find((offered) => offered.name === name))}
        />
      </nav>
      <main>
        <Chat
          messages={messages}
          isBusy={waiting > 0}
          isRemoved={(pill) => wasRemoved(pill, workspaces)}
          onSend={(text) => session.sendMessage(text)}
          onClickPill={(pill) => session.clickPill(pill)}
        >
          {tour && (
            <Guide
              tour={tour}
              nextTour={TOURS[TOURS.indexOf(tour) + 1] ?? APP_TOURS[0]}
              milestones={milestones}
              isBusy={waiting > 0}
              onStart={start}
              onSay={(text) => session.sendMessage(text)}
            />
          )}
        </Chat>
        {screen === 'app' ? <SampleApp app={app} /> : <ListEditor screen={own} />}
        <Inspector turns={turns} isFlagOff={isFlagOff} />
      </main>
    </div>
  )
}
