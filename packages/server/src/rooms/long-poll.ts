import type { RoomView } from '@engine/protocol'
import { hashOf } from '@engine/secret'
import type { Context } from '../context'
import { GRACE_MS } from './joining'
import { viewOf, type Entry } from './room-actions'
import { setHereUntil } from './seats-table'
import { RECHECK_MS, type Waiting } from './waiting'

/** Under the 30 seconds after which many proxies give up. */
const HOLD_MS = 20_000

/** A board is read no more often than this, however fast its class guesses. */
const BOARD_PAUSE_MS = 100

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/**
 * The visitor's view, as soon as it differs from the one `seen`. The reply is whole and ends at once,
 * so a proxy that buffers does not hold it back. `enter` reads the room again.
 */
export async function longPoll(
  { database, closing }: Context,
  waiting: Waiting,
  enter: () => Promise<Entry>,
  seen: string | undefined,
): Promise<RoomView> {
  let entry = await enter()
  const { room, visit, seat } = entry
  const isHost = room.data.kind === 'class' && room.data.host === visit.id
  // A pupil's own guesses come back in their replies, so a pupil waits for the host alone.
  const followsPlayers = isHost || room.data.kind === 'duel'
  const deadline = Date.now() + (seen ? HOLD_MS : 0)
  const hereUntil = deadline + GRACE_MS
  if (seat) await setHereUntil(database, room.code, seat.id, hereUntil)
  if (isHost && seen) await pause(BOARD_PAUSE_MS)

  const listener = waiting.listen(room.code, followsPlayers)
  try {
    if (seen) entry = await enter()
    for (;;) {
      const { version } = entry.room
      const view = await viewOf(database, entry, !seen?.startsWith(`${version}.`))
      const tag = `${version}.${hashOf(JSON.stringify({ ...view, ended: undefined }))}`
      const timeLeft = deadline - Date.now()
      if (tag !== seen || timeLeft <= 0 || closing.aborted) return { ...view, tag }

      // Guesses in other processes, and players who fall silent, wake nobody here.
      const ms = followsPlayers ? Math.min(RECHECK_MS, timeLeft) : timeLeft
      const { signal } = visit.request
      await listener.next(version, ms, signal)
      if (signal.aborted) {
        if (seat) await setHereUntil(database, room.code, seat.id, Date.now() + GRACE_MS, hereUntil)
        return view
      }
      entry = await enter()
    }
  } finally {
    listener.stop()
  }
}
