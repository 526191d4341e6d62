import { makeName, makeStored, parseStored, type RecordedGame } from './format'
import type { ProblemCode } from './types'

/** A stored game, a stored thing that is no game, or a game with the reason that it is not stored. */
export interface Slot {
  readonly game?: RecordedGame
  readonly problem?: ProblemCode
}

/** New slots by name. `null` removes one. */
export type Changes = (readonly [name: string, slot: Slot | null])[]

export const isUnsaved = ({ game, problem }: Slot): boolean => !!game && !!problem

/** Games that storage refused, by key. They outlive their hook, so another screen can export them. */
export const refused = new Map<string, Slot>()

/**
 * Records in `localStorage`, one key a game. There is no lock across tabs, so a key that two tabs
 * rewrote would lose games.
 */
export interface Shelf {
  /** Everything stored, or `null` if storage is blocked. */
  readonly readAll: () => Changes | null
  readonly readRefused: () => Changes
  readonly write: (game: RecordedGame) => Changes[number]
  readonly remove: (name: string) => Changes[number]
  /** Tells this page's other hooks. The browser only tells other tabs. */
  readonly announce: (changes: Changes) => void
  /** Hears of changes made elsewhere. `null` means that the whole storage was cleared. */
  readonly watch: (listener: (changes: Changes | null, isLocal?: boolean) => void) => () => void
}

export function createShelf(storageKey: string): Shelf {
  // The quotes keep one site's prefix from being the start of another's.
  const prefix = `gg-records:${JSON.stringify(storageKey)}`
  let announced: Changes | undefined

  function read(key: string, text: string | null): Changes[number] {
    const name = key.slice(prefix.length)
    if (text === null) return [name, null]
    const parsed = parseStored(name, text)
    return [name, typeof parsed === 'string' ? { problem: parsed } : { game: parsed }]
  }

  return {
    readAll() {
      try {
        const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix))
        return keys.map((key) => read(key, localStorage.getItem(key)))
      } catch {
        return null
      }
    },
    readRefused: () =>
      [...refused]
        .filter(([key]) => key.startsWith(prefix))
        .map(([key, slot]) => [key.slice(prefix.length), slot]),
    write(game) {
      const name = makeName(game)
      try {
        localStorage.setItem(prefix + name, makeStored(game))
        refused.delete(prefix + name)
        return [name, { game }]
      } catch (error) {
        const isFull = (error as Error).name === 'QuotaExceededError'
        const slot: Slot = { game, problem: isFull ? 'full' : 'blocked' }
        refused.set(prefix + name, slot)
        return [name, slot]
      }
    },
    remove(name) {
      refused.delete(prefix + name)
      try {
        localStorage.removeItem(prefix + name)
      } catch {
        // Blocked storage holds nothing to remove.
      }
      return [name, null]
    },
    announce(changes) {
      announced = changes
      dispatchEvent(new CustomEvent(prefix, { detail: changes }))
    },
    watch(listener) {
      function onAnnounce(event: Event): void {
        const { detail } = event as CustomEvent<Changes>
        if (detail !== announced) listener(detail, true)
      }
      function onStorage({ key, newValue }: StorageEvent): void {
        if (key === null) listener(null)
        else if (key.startsWith(prefix)) listener([read(key, newValue)])
      }
      addEventListener(prefix, onAnnounce)
      addEventListener('storage', onStorage)
      return () => {
        removeEventListener(prefix, onAnnounce)
        removeEventListener('storage', onStorage)
      }
    },
  }
}
