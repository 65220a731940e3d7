const CURRENT_ENTRY_ID = 'home'

/** The simulated app's workspaces, with the two ways in which the app looks one up. */
export class WorkspaceDatabase {
  #rows = new Map()

  insert(name, { id = `ws-${name}`, entryId = CURRENT_ENTRY_ID } = {}) {
    this.#rows.set(id, { id, name, entryId })
    return this.#rows.get(id)
  }

  rename(id, name) {
    this.#rows.set(id, { ...this.#rows.get(id), name })
  }

  getName(id) {
    return this.#rows.get(id)?.name
  }

  /** The navigate API's lookup, within the current entry: an exact name, or else the only name that contains `name`. */
  resolveName(name) {
    const query = name.toLowerCase()
    const matches = [...this.#rows.values()].filter(
      (row) => row.entryId === CURRENT_ENTRY_ID && row.name.toLowerCase().includes(query),
    )
    return matches.find((row) => row.name.toLowerCase() === query) ?? (matches.length === 1 ? matches[0] : undefined)
  }

  /** The documented `pillOf`. Only an `entry` pill opens a workspace of another entry. */
  async findPill({ itemId, action }) {
    const data = this.#rows.get(itemId)
    if (!data) return undefined
    if (action !== 'open' || data.entryId === CURRENT_ENTRY_ID) return { type: 'workspace', data }
    return { type: 'entry', data: { id: data.entryId, dashboardWorkspaceId: data.id } }
  }
}
