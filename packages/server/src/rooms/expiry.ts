import type { Database } from '../store/database'
import { termsOf } from './stored-room'
import type { Entry } from './views'
import { deleteExpiredRooms, setExpiry } from './write-rooms'

const HOUR_MS = 60 * 60 * 1000

export interface Expiry {
  /** Keeps a room that its host or a player is using. It writes at most once an hour for a room. */
  readonly postpone: (entry: Entry) => Promise<void>
  /** Deletes expired rooms now, and then each hour. Only its first call does anything. */
  readonly keepSweeping: () => void
  readonly stop: () => Promise<void>
}

export function createExpiry(database: Database): Expiry {
  const beingWritten = new Set<string>()
  let timer: ReturnType<typeof setInterval> | undefined
  let lastSweep: Promise<void> | undefined

  function sweep(): void {
    // If it fails, the next sweep deletes the same rooms.
    lastSweep = deleteExpiredRooms(database).catch(() => {})
  }

  return {
    async postpone({ room, viewer }) {
      const { expiresAt } = termsOf(room)
      const isDue = viewer.role !== 'visitor' && room.expiresAt < expiresAt - HOUR_MS
      if (!isDue || beingWritten.has(room.code)) return
      beingWritten.add(room.code)
      await setExpiry(database, room.code, expiresAt).finally(() => beingWritten.delete(room.code))
    },
    keepSweeping() {
      if (timer) return
      sweep()
      timer = setInterval(sweep, HOUR_MS)
      // In Node, a timer would keep the process alive.
      const inNode = timer as { unref?: () => void }
      inNode.unref?.()
    },
    async stop() {
      clearInterval(timer)
      await lastSweep
    },
  }
}
