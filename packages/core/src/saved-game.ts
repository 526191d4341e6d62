import { read, watch, write } from './storage'
import { stopAll, type Store } from './store'

/** How one kind of game is saved. */
export interface Saving<State, Saved> {
  readonly key: string
  /** Until a game has begun, it does not replace one that was saved under other options. */
  readonly hasBegun: (state: State) => boolean
  /** What to store. If storage refuses one, the next is tried. `null` removes the save. */
  readonly makeSaves: (state: State) => (Saved | null)[]
  /** Takes over what was stored. It may throw at a save that is damaged. */
  readonly restore: (saved: Saved, isOpening: boolean) => void
}

export interface SavedStore<State> extends Store<State> {
  /** Takes in what storage holds. A hidden tab hears of no change, so each action starts with it. */
  readonly catchUp: () => void
}

/**
 * Saves the store on each change. The store that it returns opens the save when it is first read,
 * which a server never does, and then follows other tabs.
 */
export function keepSaved<State, Saved>(
  store: Store<State>,
  saving: Saving<State, Saved> | null,
): SavedStore<State> {
  if (!saving) return { ...store, catchUp() {} }
  const { key, hasBegun, makeSaves, restore } = saving
  // What storage last held. While writes fail it stays the same, so it never undoes newer turns.
  let stored: string | null | undefined
  let isRestoring = false

  function catchUp(): void {
    const text = read(key)
    if (text === stored) return
    const isOpening = stored === undefined
    stored = text
    isRestoring = true
    try {
      if (text) restore(JSON.parse(text), isOpening)
    } catch {
      // A damaged save is not resumed, and the next move replaces it.
    }
    isRestoring = false
  }

  store.subscribe(() => {
    if (isRestoring || (stored && !hasBegun(store.get()))) return
    for (const saved of makeSaves(store.get())) {
      const text = saved && JSON.stringify(saved)
      const failure = text !== stored && write(key, text)
      if (failure) continue
      stored = text
      return
    }
  })

  return {
    catchUp,
    get() {
      if (stored === undefined) catchUp()
      return store.get()
    },
    subscribe(listener) {
      const stop = stopAll(store.subscribe(listener), watch(catchUp))
      catchUp()
      return stop
    },
  }
}

/** Whether two pieces of plain JSON, with their members in one order, are the same. */
export const isSameJson = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b)
