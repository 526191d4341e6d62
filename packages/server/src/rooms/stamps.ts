// A page sends an action again until it gets a reply, so a copy can arrive after a newer action. The
// server keeps each sender's last count beside what the action changed, and ignores any older one.
import { areWhole, isObject, isText } from '@engine/modes/shapes'
import type { Stamp } from '@engine/protocol'
import { refuseUnless } from '../refusal'
import { withAccess, type StoredRoom, type StoredSeat } from './stored-room'

/** The last stamp of each sender, with the latest at the end. */
export type Counts = readonly (readonly [sender: string, count: number])[]

const MOST_SENDERS = 30
const LONGEST_SENDER = 20

export function readStamp(given: unknown): Stamp | undefined {
  if (given === undefined) return undefined
  refuseUnless(isObject(given), 'bad-request')
  const { sender, count } = given
  refuseUnless(isText(sender) && sender.length <= LONGEST_SENDER && areWhole(count), 'bad-request')
  return { sender, count: count as number }
}

/** A player's counts are in their part, so that a guess still writes only one row. */
export const countsOf = (seat: StoredSeat | undefined): Counts =>
  (seat?.part as { counts?: Counts } | undefined)?.counts ?? []

/** Whether this action, or a newer one from its sender, has been carried out. */
export function isStale(room: StoredRoom, seat: StoredSeat | undefined, stamp?: Stamp): boolean {
  const counts = [...(room.access.counts ?? []), ...countsOf(seat)]
  return counts.some(([sender, count]) => sender === stamp?.sender && count >= stamp.count)
}

function withStamp(counts: Counts, stamp: Stamp | undefined): Counts {
  if (!stamp) return counts
  const others = counts.filter(([sender]) => sender !== stamp.sender)
  return [...others, [stamp.sender, stamp.count] as const].slice(-MOST_SENDERS)
}

export const stampedRoom = (room: StoredRoom, stamp: Stamp | undefined): StoredRoom =>
  stamp ? withAccess(room, { counts: withStamp(room.access.counts ?? [], stamp) }) : room

export const stampedPart = (part: unknown, counts: Counts, stamp?: Stamp): unknown => ({
  ...(part as object),
  counts: withStamp(counts, stamp),
})
