// Who gets a place in a room, and at which browser. It is the same for every kind of room.
import { isText, type Shapes } from '@engine/modes/shapes'
import { cleanLine, isGoodName, nameKey } from '@engine/names'
import type { ProblemCode, SeatingAction } from '@engine/protocol'
import { Refusal, refuseUnless } from '../refusal'
import { barrierFor, newSeat } from './new-seat'
import { makeKey, takePlaceByKey } from './private-links'
import { admit, askFor, withoutRequest } from './requests'
import { leaveStall, openStall } from './stall'
import { seatOf, termsOf, viewerOf, type StoredRoom } from './stored-room'
import type { RoomChange } from './write-rooms'

export const SEATING_ACTIONS: Shapes<SeatingAction> = {
  join: ({ name, reply = '' }) => typeof name === 'string' && typeof reply === 'string',
  remove: ({ id }) => isText(id),
  lock: ({ locked }) => typeof locked === 'boolean',
  admit: ({ id, admitted }) => isText(id) && typeof admitted === 'boolean',
  'make-key': () => true,
  'use-key': ({ key }) => isText(key),
  'open-stall': ({ pin }) => isText(pin),
  'leave-stall': ({ pin }) => isText(pin),
}

export interface SeatingChange extends RoomChange {
  /** The reply, once the change is stored. */
  readonly thenRefuse?: ProblemCode
}

function join(room: StoredRoom, browser: string, typed: string, reply?: string): SeatingChange {
  const name = cleanLine(typed)
  refuseUnless(isGoodName(name), 'bad-name')
  const key = nameKey(name)
  const { hasHost, namesRepeat } = termsOf(room)
  const namesakes = namesRepeat ? [] : room.seats.filter((seat) => seat.nameKey === key)
  const holder = namesakes.find(({ removed }) => !removed)

  const ownRemovedSeat = seatOf(room, browser)
  // A name alone never takes a place. The host is asked whether this is the same player.
  if (holder && hasHost && !ownRemovedSeat) {
    return { ...askFor(room, browser, holder, name), thenRefuse: 'name-taken' }
  }
  const removedSeat = ownRemovedSeat ?? namesakes[0]
  const barrier = ownRemovedSeat ? undefined : barrierFor(room, browser)
  if (barrier) throw new Refusal(barrier)
  refuseUnless(!holder, 'name-taken')
  if (removedSeat) return askFor(room, browser, removedSeat, name)
  return { ...withoutRequest(room, browser), seats: [newSeat(room, { name, reply }, browser)] }
}

function remove(room: StoredRoom, id: string, keepsResults: boolean): RoomChange {
  const seat = room.seats.find((each) => each.id === id)
  if (!seat || seat.removed) return {}
  const keptBefore = keepsResults ? termsOf(room).openRound : 0
  const requests = room.access.requests.filter(({ seatId }) => seatId !== id)
  // Writing `access` raises the version, which wakes the player and stops a guess under way.
  return {
    access: { ...room.access, requests },
    seats: [{ ...seat, removed: true, keptBefore, key: undefined }],
  }
}

/** What the action changes. It is empty for an action that has been carried out before. */
export function applySeating(
  room: StoredRoom,
  browser: string,
  action: SeatingAction,
): SeatingChange {
  const { role, atStall } = viewerOf(room, browser)
  if (action.type === 'use-key') return takePlaceByKey(room, browser, action.key)
  if (action.type === 'open-stall') return openStall(room, browser, action.pin)
  if (action.type === 'leave-stall') return leaveStall(room, browser, action.pin)
  refuseUnless(!atStall, 'not-allowed')
  if (action.type === 'make-key') return makeKey(room, browser)
  if (action.type === 'join') {
    refuseUnless(role !== 'host', 'not-allowed')
    return role === 'player' ? {} : join(room, browser, action.name, action.reply)
  }
  refuseUnless(role === 'host', 'not-allowed')
  if (action.type === 'lock') return { access: { ...room.access, locked: action.locked } }
  if (action.type === 'admit') return admit(room, action.id, action.admitted)
  return remove(room, action.id, action.keepResults === true)
}
