import { cleanName, LONGEST_NAME, type RoomView } from '@engine/protocol'
import type { Context, Visit } from '../context'
import { LIMITS } from '../limits'
import { Refusal, refuseUnless } from '../refusal'
import { bumpRoom, type StoredRoom } from './room-tables'
import { readSeats, writeSeat, type Seat } from './seats-table'

/** How long a page may take between two requests before its player counts as away. */
export const GRACE_MS = 5000

/** Names that look the same on a board are the same: in any case, width or invisible marks. */
const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toUpperCase()
    .toLowerCase()

/** What keeps this visitor from joining, if anything. */
export function barrierFor(
  { data }: StoredRoom,
  seats: readonly Seat[],
  id: string,
): 'locked' | 'full' | undefined {
  const seated = seats.filter((seat) => !seat.removed)
  if (data.kind === 'duel') {
    const guests = seated.filter((seat) => seat.id !== data.host)
    return id !== data.host && guests.length ? 'full' : undefined
  }
  if (data.locked) return 'locked'
  const joins = seats.at(-1)?.place ?? 0
  return seated.length >= LIMITS.playersInRoom || joins >= LIMITS.joinsInRoom ? 'full' : undefined
}

function nextOpenRound({ data }: StoredRoom): RoomView['round'] {
  if (data.kind === 'duel') return 1
  return data.puzzles.length + (data.phase === 'ended' ? 1 : 0)
}

/** Seats the visitor under a name. Returns `false` if somebody else joined at the same moment. */
export async function join(
  { database, limits }: Context,
  room: StoredRoom,
  visit: Visit,
  typed: string,
): Promise<boolean> {
  const { id } = visit
  refuseUnless(room.data.kind === 'duel' || id !== room.data.host, 'not-allowed')
  const seats = await readSeats(database, room.code)
  const own = seats.find((seat) => seat.id === id)
  if (own && !own.removed) return true

  const barrier = barrierFor(room, seats, id)
  if (barrier) throw new Refusal(barrier)
  const name = cleanName(typed)
  const key = keyOf(name)
  refuseUnless(key.trim() && [...name].length <= LONGEST_NAME, 'bad-name')
  // A player who was removed comes back under another name.
  const isTaken = seats.some((seat) => (!seat.removed || seat === own) && keyOf(seat.name) === key)
  refuseUnless(!isTaken, 'name-taken')

  limits.spend('newPlayers', visit.address)
  const seat: Seat = {
    id,
    name,
    place: (seats.at(-1)?.place ?? 0) + 1,
    firstRound: nextOpenRound(room),
    removed: 0,
    hereUntil: Date.now() + GRACE_MS,
  }
  const isSeated = await writeSeat(database, room.code, seat, !!own)
  // Their earlier rounds come back into the host's results.
  if (isSeated && own) await bumpRoom(database, room.code)
  return isSeated
}
