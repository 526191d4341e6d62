// An action of the game itself: the room's mode decides what it changes, and this stores that.
import { hasShape } from '@engine/modes/shapes'
import { batched } from '../batch'
import type { Context, Visit } from '../context'
import { CONFLICT } from '../queues'
import { refuseUnless, unlessRefused } from '../refusal'
import { worldNow } from '../world'
import { isFull, newSeat } from './new-seat'
import { modeOf } from './stored-room'
import type { Entry } from './views'
import { writeParts, writeRoom, type PartChange, type RoomChange } from './write-rooms'

/** One try, on the room as `read` gives it. Returns how things stand after it. */
export type TryToPlay = (
  read: () => Promise<Entry>,
  visit: Visit,
  action: unknown,
) => Promise<Entry | typeof CONFLICT>

export function createPlay({ database, limits }: Context): TryToPlay {
  const writePart = batched((changes: PartChange[]) => writeParts(database, changes))

  return async (read, visit, action) => {
    const entry = await read()
    const { room, viewer } = entry
    const mode = modeOf(room)
    refuseUnless(hasShape(mode.actions, action), 'not-allowed')
    const changed = unlessRefused(mode.apply(room, viewer, action, worldNow()))
    const { state, readParts, part, forPlayer, newPlayer } = changed
    const changeRoom = async (change: RoomChange): ReturnType<TryToPlay> =>
      (await writeRoom(database, room, change)) ? read() : CONFLICT

    if (state) return changeRoom({ state, readParts })
    if (part === undefined) return entry
    if (newPlayer) {
      refuseUnless(!isFull(room), 'full')
      limits.spend('newPlayers', visit.address)
      const seat = newSeat(room, newPlayer)
      return changeRoom({ seats: [seat], firstPart: { room, seat, part } })
    }

    const seat = forPlayer ? room.seats.find(({ id }) => id === forPlayer)! : viewer.seat!
    const change = { room, seat, part }
    if (!(await writePart(change)).has(change)) return CONFLICT
    if (forPlayer) return read()
    // Guesses are most of the requests, so this reply is made without reading the room again.
    return { ...entry, viewer: { role: 'player', seat: { ...seat, part } } }
  }
}
