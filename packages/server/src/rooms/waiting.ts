import type { Database } from '../store/database'
import { readRoom, type StoredRoom } from './room-tables'

/** How often the database is asked what other processes have changed. */
export const RECHECK_MS = 1000

interface Waiter {
  /** The room's version that it has seen. */
  readonly version: number
  readonly wake: () => void
}

export interface Waiting {
  /** Resolves when the room changes, with `followsPlayers` also when a player does, or after `ms`. */
  readonly wait: (
    room: StoredRoom,
    followsPlayers: boolean,
    ms: number,
    signal: AbortSignal,
  ) => Promise<void>
  readonly roomChanged: (code: string) => void
  readonly playerChanged: (code: string) => void
}

interface Watched {
  readonly timer: ReturnType<typeof setInterval>
  readonly all: Set<Waiter>
  /** Kept apart, so that a guess does not walk past 300 pupils to wake one host. */
  readonly following: Set<Waiter>
}

/** The long polls of this process. A room takes memory only while somebody waits on it. */
export function createWaiting(database: Database, closing: AbortSignal): Waiting {
  const rooms = new Map<string, Watched>()
  const roomChanged = (code: string): void => rooms.get(code)?.all.forEach(({ wake }) => wake())
  closing.addEventListener('abort', () => [...rooms.keys()].forEach(roomChanged))

  async function recheck(code: string): Promise<void> {
    // If the database has failed, all wake, and their own reads tell them so.
    const room = await readRoom(database, code).catch(() => undefined)
    for (const waiter of rooms.get(code)?.all ?? []) {
      if (waiter.version !== room?.version) waiter.wake()
    }
  }

  function watch(code: string): Watched {
    if (!rooms.has(code)) {
      const timer = setInterval(() => void recheck(code), RECHECK_MS)
      rooms.set(code, { timer, all: new Set(), following: new Set() })
    }
    return rooms.get(code)!
  }

  return {
    roomChanged,
    playerChanged: (code) => rooms.get(code)?.following.forEach(({ wake }) => wake()),
    wait: ({ code, version }, followsPlayers, ms, signal) =>
      new Promise((resolve) => {
        if (signal.aborted || closing.aborted) return resolve()
        const watched = watch(code)
        const waiter = { version, wake }
        const timeout = setTimeout(wake, ms)
        signal.addEventListener('abort', wake)
        watched.all.add(waiter)
        if (followsPlayers) watched.following.add(waiter)

        function wake(): void {
          clearTimeout(timeout)
          signal.removeEventListener('abort', wake)
          watched.all.delete(waiter)
          watched.following.delete(waiter)
          if (!watched.all.size) {
            clearInterval(watched.timer)
            rooms.delete(code)
          }
          resolve()
        }
      }),
  }
}
