import { isMigrated } from '../store/check-store'
import type { Database } from '../store/database'
import { migrate } from '../store/schema'
import { inBackground } from '../time'
import { deleteExpiredRooms } from './delete-rooms'
import { termsOf } from './stored-room'
import type { Entry } from './views'
import { setExpiry } from './write-rooms'

const HOUR_MS = 60 * 60 * 1000
const AFTER_START_MS = 5000

export interface Expiry {
  /** Keeps a room that its host or a player is using. It writes at most once an hour for a room. */
  readonly postpone: (entry: Entry) => Promise<void>
  /** Deletes expired rooms now. Only its first call does anything. */
  readonly keepSweeping: () => void
  readonly stop: () => Promise<void>
}

/** Deletes expired rooms soon after it is made, and then each hour, with or without requests. */
export function createExpiry(database: Database): Expiry {
  const beingWritten = new Set<string>()
  let timer: ReturnType<typeof setTimeout> | undefined
  let sweeps = Promise.resolve()
  let hasHadRequest = false
  let isStopped = false

  const deleteExpired = (): Promise<void> => deleteExpiredRooms(database, () => isStopped)

  /** The scrub also finishes an erasure that a kill cut short. */
  async function tidy(): Promise<void> {
    await deleteExpired()
    await database.scrub()
  }

  /** This may be a build, which may have no database, and must not migrate one that is in use. */
  async function afterStart(): Promise<void> {
    if (await isMigrated(database)) await tidy()
  }

  async function eachHour(): Promise<void> {
    await migrate(database)
    await tidy()
  }

  function sweep(work: () => Promise<void>): void {
    sweeps = sweeps.then(work).catch((error: unknown) => {
      console.error('react-guess-game: deleting expired rooms failed, and will run again.', error)
    })
  }

  function sweepAfter(ms: number, work: () => Promise<void>): void {
    timer = inBackground(() => {
      sweep(work)
      sweepAfter(HOUR_MS, eachHour)
    }, ms)
  }

  try {
    sweepAfter(AFTER_START_MS, afterStart)
  } catch {
    // Cloudflare Workers forbid a timer while a module loads. There the first request starts it.
  }

  return {
    async postpone({ room, viewer }) {
      const { expiresAt } = termsOf(room)
      const isDue = viewer.role !== 'visitor' && room.expiresAt < expiresAt - HOUR_MS
      if (!isDue || beingWritten.has(room.code)) return
      beingWritten.add(room.code)
      // On a full disk the host must still see the room and delete it. The next request tries again.
      await setExpiry(database, room.code, expiresAt).catch(() => {})
      beingWritten.delete(room.code)
    },
    keepSweeping() {
      if (hasHadRequest || isStopped) return
      hasHadRequest = true
      sweep(deleteExpired)
      if (!timer) sweepAfter(HOUR_MS, eachHour)
    },
    async stop() {
      isStopped = true
      clearTimeout(timer)
      await sweeps
    },
  }
}
