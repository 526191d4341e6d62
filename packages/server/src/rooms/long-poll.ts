import type { RoomView } from '@engine/protocol'
import { hashOf } from '@engine/secret'
import { GRACE_MS, type PresenceWriter } from './presence'
import { termsOf, type StoredRoom } from './stored-room'
import { viewOf, type Entry } from './views'
import type { WaitFor } from './watcher'

/** Under the 30 seconds after which many proxies give up. */
const HOLD_MS = 20_000

/** A player who falls silent changes nothing in the room, so a board is made again this often. */
const AWAY_CHECK_MS = 1000

/** Asking a request whether it was dropped is slow in Node, so it is not asked at every check. */
const LEFT_CHECK_MS = 1000

export interface Poll {
  readonly code: string
  /** The tag of the view that the page has. Without one, the reply comes at once. */
  readonly seen: string | undefined
  /** Finds out who the visitor is in the room, or refuses them. */
  readonly enter: (room: StoredRoom | undefined) => Entry
  readonly isClosing: () => boolean
  /** Whether the page has dropped its request. */
  readonly hasLeft: () => boolean
}

export interface Polled {
  readonly entry: Entry
  readonly view: RoomView
}

/** The tag is made of the view alone, so it tells nothing that the visitor may not know. */
export function taggedView(entry: Entry): RoomView {
  const view = viewOf(entry)
  return { ...view, tag: hashOf(JSON.stringify(view)).toString(36) }
}

/** Returns a test of whether a later read of the room could give this visitor another view. */
function changeTestFor({ room, viewer }: Entry): (next: StoredRoom) => boolean {
  // Only these numbers are kept, so that a waiting page does not hold an old room in memory.
  const { version, revision } = room
  const seesOthers = (viewer.role === 'host' && !viewer.atStall) || !termsOf(room).hasHost
  const checkAt = Date.now() + AWAY_CHECK_MS
  if (seesOthers) return (next) => next.revision !== revision || Date.now() >= checkAt

  const index = (viewer.seat?.place ?? 0) - 1
  const partVersion = viewer.seat?.partVersion
  return (next) => {
    // A player's own guess comes back in its reply, so it is news only to another of their browsers.
    const seat = next.seats[index]
    const hasPlayedElsewhere =
      !!seat && seat.browsers.length > 1 && seat.partVersion !== partVersion
    return next.version !== version || hasPlayedElsewhere
  }
}

/**
 * The visitor's view, as soon as it differs from the one `seen`. The reply is whole and ends at once,
 * so a proxy that buffers does not hold it back.
 */
export async function longPoll(
  waitFor: WaitFor,
  presence: PresenceWriter,
  { code, seen, enter, isClosing, hasLeft }: Poll,
): Promise<Polled> {
  const deadline = Date.now() + HOLD_MS
  const hereUntil = deadline + GRACE_MS
  let mayDiffer: (room: StoredRoom) => boolean = () => true
  let seatId: string | undefined
  let leftCheckAt = Date.now() + LEFT_CHECK_MS

  function mustEnd(): boolean {
    const now = Date.now()
    if (now >= deadline || isClosing()) return true
    if (now < leftCheckAt) return false
    leftCheckAt = now + LEFT_CHECK_MS
    return hasLeft()
  }

  const polled = await waitFor(code, (room) => {
    const isOver = mustEnd()
    if (room && !isOver && !mayDiffer(room)) return undefined
    const entry = enter(room)
    const view = taggedView(entry)
    if (!seatId && entry.viewer.seat) {
      seatId = entry.viewer.seat.id
      presence.note({ code, id: seatId, until: hereUntil, replaces: hereUntil })
    }
    mayDiffer = changeTestFor(entry)
    return isOver || view.tag !== seen ? { entry, view } : undefined
  })

  // The poll has ended early, so the player is away unless their page soon asks again.
  if (seatId && Date.now() < deadline) {
    presence.note({ code, id: seatId, until: Date.now() + GRACE_MS, replaces: hereUntil })
  }
  return polled
}
