import { cleanLine, LONGEST_REPLY, nameKey } from '@engine/names'
import { LIMITS } from '../limits'
import { refuseUnless } from '../refusal'
import { GRACE_MS } from './presence'
import { NO_PART } from './read-rooms'
import { termsOf, type StoredRoom, type StoredSeat } from './stored-room'

export function isFull(room: StoredRoom, browser?: string): boolean {
  const { access, seats } = room
  const { hasHost, mostPlayers } = termsOf(room)
  const isKeptForOpener =
    !hasHost && browser !== access.host && !seats.some(({ id }) => id === access.host)
  const taken = seats.filter(({ removed }) => !removed).length + (isKeptForOpener ? 1 : 0)
  return taken >= mostPlayers || seats.length >= mostPlayers + LIMITS.removedPlayers
}

/** What keeps this browser from taking a new seat, if anything. */
export function barrierFor(room: StoredRoom, browser: string): 'locked' | 'full' | undefined {
  if (room.access.locked) return 'locked'
  return isFull(room, browser) ? 'full' : undefined
}

/** The name or, if somebody has it, the name with the first number that is free. */
function numbered({ seats }: StoredRoom, name: string): string {
  const key = nameKey(name)
  const alike = seats.filter((seat) => !seat.removed && seat.nameKey.startsWith(key))
  const taken = new Set(alike.map((seat) => seat.nameKey))
  if (!taken.has(key)) return name
  let number = 2
  while (taken.has(`${key} ${number}`)) number++
  return `${name} ${number}`
}

/** A seat under a name that has been checked. Somebody entered at the host's device has no browser. */
export function newSeat(
  room: StoredRoom,
  given: { name: string; reply?: string | undefined },
  browser?: string,
): StoredSeat {
  const { openRound, namesRepeat, takesReply } = termsOf(room)
  const reply = (takesReply && cleanLine(given.reply ?? '')) || undefined
  refuseUnless(!reply || [...reply].length <= LONGEST_REPLY, 'bad-reply')
  const name = namesRepeat ? numbered(room, given.name) : given.name
  const place = (room.seats.at(-1)?.place ?? 0) + 1
  // A browser's first seat has its id, and may since have moved to another browser.
  const isIdFree = browser && !room.seats.some(({ id }) => id === browser)
  return {
    id: isIdFree ? browser : `seat-${place}`,
    place,
    name,
    nameKey: nameKey(name),
    reply,
    firstRound: openRound,
    removed: false,
    hereUntil: Date.now() + GRACE_MS,
    browsers: browser ? [browser] : [],
    hasBrowser: !!browser,
    ...NO_PART,
  }
}
