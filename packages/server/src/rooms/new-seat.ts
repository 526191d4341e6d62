import type { NewPlayer } from '@engine/modes/mode'
import { cleanLine, isGoodName, LONGEST_REPLY, nameKey } from '@engine/names'
import { LIMITS } from '../limits'
import { refuseUnless } from '../refusal'
import { GRACE_MS } from './presence'
import { NO_PART } from './read-rooms'
import { playerNamed, seatById, termsOf, type StoredRoom, type StoredSeat } from './stored-room'

export function isFull(room: StoredRoom, browser?: string): boolean {
  const { access, seats } = room
  const { hasHost, mostPlayers } = termsOf(room)
  if (seats.length + 1 < mostPlayers) return false
  const { host: opener } = access
  const isKeptForOpener = !hasHost && !!opener && browser !== opener && !seatById(room, opener)
  const taken = seats.filter(({ removed }) => !removed).length + (isKeptForOpener ? 1 : 0)
  return taken >= mostPlayers || seats.length >= mostPlayers + LIMITS.removedPlayers
}

/** What keeps this browser from taking a new seat, if anything. */
export function barrierFor(room: StoredRoom, browser: string): 'locked' | 'full' | undefined {
  if (room.access.locked) return 'locked'
  return isFull(room, browser) ? 'full' : undefined
}

export function readName(typed: string): string {
  const name = cleanLine(typed)
  refuseUnless(isGoodName(name), 'bad-name')
  return name
}

/** The reply to the room's extra question, or nothing if the room has none. */
export function readReply(
  room: StoredRoom,
  { reply: typed = '', mayLackReply }: Omit<NewPlayer, 'name'>,
): string | undefined {
  const asked = termsOf(room).reply
  const reply = (asked && cleanLine(typed)) || undefined
  refuseUnless(reply || asked !== 'required' || mayLackReply, 'reply-missing')
  refuseUnless(!reply || [...reply].length <= LONGEST_REPLY, 'bad-reply')
  return reply
}

/** The name or, if somebody has it, the name with the first number that is free. */
function numbered(room: StoredRoom, name: string): string {
  const key = nameKey(name)
  if (!playerNamed(room, key)) return name
  let number = 2
  while (playerNamed(room, `${key} ${number}`)) number++
  return `${name} ${number}`
}

/** A seat under a name that has been checked. Somebody entered at the host's device has no browser. */
export function newSeat(room: StoredRoom, player: NewPlayer, browser?: string): StoredSeat {
  refuseUnless(!isFull(room, browser), 'full')
  const name = numbered(room, player.name)
  const place = room.seats.length + 1
  return {
    // A browser's first seat has its id, and may since have been removed or moved to another browser.
    id: browser && !seatById(room, browser) ? browser : `seat-${place}`,
    place,
    name,
    nameKey: nameKey(name),
    namesakeId: player.namesakeId,
    reply: readReply(room, player),
    firstRound: termsOf(room).openRound,
    removed: false,
    hereUntil: Date.now() + GRACE_MS,
    browsers: browser ? [browser] : [],
    hasBrowser: !!browser,
    ...NO_PART,
  }
}
