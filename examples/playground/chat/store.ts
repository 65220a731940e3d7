import { useSyncExternalStore } from 'react'

/** State that lives outside React, so that a turn under way always reads the latest. */
export class Store<State> {
  private readonly listeners = new Set<() => void>()

  constructor(public state: State) {}

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change }
    for (const listener of this.listeners) listener()
  }
}

export function useStore<State>(store: Store<State>): State {
  const read = () => store.state
  return useSyncExternalStore(store.subscribe, read, read)
}
