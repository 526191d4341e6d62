import type { RoomView } from '@engine/protocol'
import { hashOf } from '@engine/secret'
import type { Context } from '../context'
import { pause } from '../pause'
import type { Entry } from './entry'
import { GRACE_MS } from './joining'
import { viewOf } from './room-actions'
import { setHereUntil } from './seats-table'
import { RECHECK_MS, type Listener, type Waiting } from './waiting'

/** Under the 30 seconds after which many proxies give up. */
const HOLD_MS = 20_000

/** A board is read no more often than this, however fast its class guesses. */
const BOARD_PAUSE_MS = 150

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
  const { signal } = visit.request
  if (seat) await setHereUntil(database, room.code, seat.id, hereUntil)
  if (isHost && seen) await pause(BOARD_PAUSE_MS)

  async function nextView(listener: Listener): Promise<RoomView> {
    for (;;) {
      if (seen) entry = await enter()
      const { version } = entry.room
      const view = await viewOf(database, entry, !seen?.startsWith(`${version}.`))
      const tag = `${version}.${hashOf(JSON.stringify({ ...view, ended: undefined }))}`
      const timeLeft = deadline - Date.now()
      if (tag !== seen || timeLeft <= 0 || closing.aborted) return { ...view, tag }

      // Guesses in other processes, and players who fall silent, wake nobody here.
      await listener.next(
        version,
        followsPlayers ? Math.min(RECHECK_MS, timeLeft) : timeLeft,
        signal,
      )
      if (signal.aborted) return view
    }
  }

  const listener = waiting.listen(room.code, followsPlayers)
  const view = await nextView(listener).finally(listener.stop)
  // A poll that ends early promises no more than that the next will follow, if the page is still there.
  const endsEarly = seat && Date.now() < deadline
  if (endsEarly) await setHereUntil(database, room.code, seat.id, Date.now() + GRACE_MS, hereUntil)
  return view
}
