import { createStore, type Store } from '../game/store'
import { boardsOf } from './board'
import type { RecordedGame } from './format'
import { isUnsaved, type Changes, type Shelf, type Slot } from './shelf'
import type { RecordBook } from './types'

const BURST_MS = 50

export type Records = Pick<RecordBook, 'boards' | 'problem'>

type Snapshot = Records & { readonly games: readonly RecordedGame[] }

export const NO_RECORDS: Snapshot = { boards: new Map(), problem: null, games: [] }

/** The shelf's contents in memory, with the games that it could not take. */
export interface Mirror extends Store<Snapshot> {
  readonly slots: () => ReadonlyMap<string, Slot>
  readonly unsaved: () => RecordedGame[]
  /** Takes in what was just done to the shelf. */
  readonly change: (changes: Changes) => void
}

const oldestFirst = (a: RecordedGame, b: RecordedGame): number =>
  a.at - b.at || (a.id < b.id ? -1 : 1)

export function createMirror(shelf: Shelf): Mirror {
  const slots = new Map<string, Slot>()
  const store = createStore(NO_RECORDS)
  let isLoaded = false
  let isBlocked = false
  let burst: ReturnType<typeof setTimeout> | undefined

  function apply(changes: Changes): void {
    for (const [name, slot] of changes) {
      if (slot) slots.set(name, slot)
      else slots.delete(name)
    }
  }

  function publish(): void {
    const all = [...slots.values()]
    const games = all.flatMap(({ game }) => game ?? []).sort(oldestFirst)
    const faulty = all.find(isUnsaved) ?? all.find(({ problem }) => problem)
    const code = isBlocked ? 'blocked' : faulty?.problem
    store.set({ games, boards: boardsOf(games), problem: code ? { code } : null })
  }

  function load(): void {
    const stored = shelf.readAll()
    isLoaded = true
    isBlocked = !stored
    slots.clear()
    apply([...shelf.readRefused(), ...(stored ?? [])])
    publish()
  }

  function follow(changes: Changes | null, isLocal?: boolean): void {
    if (!changes) return load()
    apply(changes)
    if (isLocal) return publish()
    // An import in another tab arrives as thousands of events. The first shows at once.
    if (!burst) publish()
    burst ??= setTimeout(() => {
      burst = undefined
      publish()
    }, BURST_MS)
  }

  // Storage is read when first needed, which on a server is never.
  function loadedSlots(): Map<string, Slot> {
    if (!isLoaded) load()
    return slots
  }

  return {
    slots: loadedSlots,
    unsaved: () => [...loadedSlots().values()].filter(isUnsaved).map(({ game }) => game!),
    get() {
      loadedSlots()
      return store.get()
    },
    change(changes) {
      apply(changes)
      publish()
      shelf.announce(changes)
    },
    subscribe(listener) {
      const stops = [store.subscribe(listener), shelf.watch(follow)]
      // Changes went unheard until now.
      load()
      return () => stops.forEach((stop) => stop())
    },
  }
}
