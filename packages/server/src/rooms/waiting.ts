import type { Database } from '../store/database'
import { readVersion } from './room-tables'

/** How often the database is asked what other processes have changed. */
export const RECHECK_MS = 1000

/** One long poll's ear on a room. It hears of a change that comes while the poll is reading, too. */
export interface Listener {
  /** Resolves once the room has changed since the last call or is past `version`, or after `ms`. */
  readonly next: (version: number, ms: number, signal: AbortSignal) => Promise<void>
  readonly stop: () => void
}

export interface Waiting {
  /** With `followsPlayers`, a player's guess or arrival counts as a change too. */
  readonly listen: (code: string, followsPlayers: boolean) => Listener
  readonly roomChanged: (code: string) => void
  readonly playerChanged: (code: string) => void
}

interface Waiter {
  version?: number
  hasNews: boolean
  wake?: () => void
}

interface Watched {
  readonly timer: ReturnType<typeof setInterval>
  readonly all: Set<Waiter>
  /** Kept apart, so that a guess does not walk past 300 pupils to wake one host. */
  readonly following: Set<Waiter>
}

function tell(waiter: Waiter): void {
  waiter.hasNews = true
  waiter.wake?.()
}

async function nextNews(waiter: Waiter, ms: number, signal: AbortSignal): Promise<void> {
  if (!waiter.hasNews && !signal.aborted) {
    const woken = new Promise<void>((resolve) => (waiter.wake = () => resolve()))
    const timeout = setTimeout(waiter.wake!, ms)
    signal.addEventListener('abort', waiter.wake!)
    await woken
    clearTimeout(timeout)
    signal.removeEventListener('abort', waiter.wake!)
  }
  waiter.hasNews = false
}

/** The long polls of this process. A room takes memory only while somebody waits on it. */
export function createWaiting(database: Database, closing: AbortSignal): Waiting {
  const rooms = new Map<string, Watched>()
  const roomChanged = (code: string): void => rooms.get(code)?.all.forEach(tell)
  closing.addEventListener('abort', () => [...rooms.keys()].forEach(roomChanged))

  async function recheck(code: string): Promise<void> {
    // If the database has failed, all wake, and their own reads tell them so.
    const version = await readVersion(database, code).catch(() => undefined)
    for (const waiter of rooms.get(code)?.all ?? []) {
      if (waiter.version !== version) tell(waiter)
    }
  }

  function listen(code: string, followsPlayers: boolean): Listener {
    if (!rooms.has(code)) {
      const timer = setInterval(() => void recheck(code), RECHECK_MS)
      rooms.set(code, { timer, all: new Set(), following: new Set() })
    }
    const { timer, all, following } = rooms.get(code)!
    const waiter: Waiter = { hasNews: false }
    all.add(waiter)
    if (followsPlayers) following.add(waiter)
    return {
      next(version, ms, signal) {
        waiter.version = version
        return nextNews(waiter, ms, signal)
      },
      stop() {
        all.delete(waiter)
        following.delete(waiter)
        if (all.size) return
        clearInterval(timer)
        rooms.delete(code)
      },
    }
  }

  return { listen, roomChanged, playerChanged: (code) => rooms.get(code)?.following.forEach(tell) }
}
