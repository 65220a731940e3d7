import { useEffect, useRef } from 'react'
import { countNotes, ENTRY, listWorkspaces, PANELS, type Workspace } from '../host/data'
import styles from './screen.module.css'

interface Props {
  workspaces: Workspace[]
  openPanelId: string | null
  onOpenPanel(id: string | null): void
  onOpenWorkspace(id: string): void
}

export function Dashboard({ workspaces, openPanelId, onOpenPanel, onOpenWorkspace }: Props) {
  const openPanel = useRef<HTMLElement>(null)
  // On a narrow screen the panels are one row that scrolls.
  useEffect(() => {
    if (openPanelId) openPanel.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [openPanelId])

  return (
    <section className={styles.screen} aria-label="Dashboard">
      <header className="column-head">
        <h2>{ENTRY.name}</h2>
        <p>The app’s dashboard</p>
      </header>
      <div className={styles.panels}>
        {PANELS.map((panel) => {
          const isOpen = panel.id === openPanelId
          return (
            <section
              key={panel.id}
              ref={isOpen ? openPanel : null}
              className={styles.panel}
              data-open={isOpen}
              aria-label={panel.title}
            >
              <h3>
                <button aria-pressed={isOpen} onClick={() => onOpenPanel(isOpen ? null : panel.id)}>
                  {panel.title}
                  <span aria-hidden>{isOpen ? 'In focus' : 'Open'}</span>
                </button>
              </h3>
              <ol>
                {listWorkspaces(panel, workspaces).map((workspace) => (
                  <li key={workspace.id}>
                    <button onClick={() => onOpenWorkspace(workspace.id)}>
                      <span>
                        {workspace.name}{' '}
                        {workspace.isStarred && (
                          <i role="img" aria-label="starred">
                            ★
                          </i>
                        )}{' '}
                        <small>{countNotes(workspace)}</small>
                      </span>
                    </button>
                  </li>
                ))}
              </ol>
            </section>
          )
        })}
      </div>
    </section>
  )
}
