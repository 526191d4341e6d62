// A visitor's request for a place that only the host can give: one that is taken, or was removed.
import { nameKey } from '@engine/names'
import { LIMITS } from '../limits'
import { refuseUnless } from '../refusal'
import { termsOf, type StoredRequest, type StoredRoom, type StoredSeat } from './stored-room'
import type { RoomChange } from './write-rooms'

const requestOf = ({ access }: StoredRoom, browser: string): StoredRequest | undefined =>
  access.requests.find((each) => each.browser === browser)

/** The requests that the host has yet to answer. */
export const openRequests = ({ access }: StoredRoom): StoredRequest[] =>
  access.requests.filter(({ refusedIn }) => refusedIn === undefined)

function withRequest({ access }: StoredRoom, request: StoredRequest): RoomChange {
  const others = access.requests.filter(({ browser }) => browser !== request.browser)
  return { access: { ...access, requests: [...others, request].slice(-LIMITS.placeRequests) } }
}

/** For a browser that gets a seat. Its request could otherwise take a second one later. */
export function withoutRequest(room: StoredRoom, browser: string): RoomChange {
  const requests = room.access.requests.filter((each) => each.browser !== browser)
  return requestOf(room, browser) ? { access: { ...room.access, requests } } : {}
}

export function askFor(
  room: StoredRoom,
  browser: string,
  seat: StoredSeat,
  name: string,
): RoomChange {
  // The name goes on the board, so a refusal lasts for the round, or it could be used to write there.
  if (requestOf(room, browser)?.refusedIn === termsOf(room).openRound) return {}
  return withRequest(room, { browser, seatId: seat.id, name })
}

export function admit(room: StoredRoom, browser: string, isAdmitted: boolean): RoomChange {
  const request = openRequests(room).find((each) => each.browser === browser)
  if (!request) return {}
  const { mostPlayers, openRound } = termsOf(room)
  if (!isAdmitted) return withRequest(room, { ...request, refusedIn: openRound })

  const seat = room.seats.find(({ id }) => id === request.seatId)!
  // The browser that had the place loses it, and so does its private link.
  const moved = { ...seat, browsers: [browser], key: undefined }
  if (!seat.removed) return { ...withoutRequest(room, browser), seats: [moved] }

  const { name } = request
  const players = room.seats.filter(({ removed }) => !removed)
  refuseUnless(players.length < mostPlayers, 'full')
  refuseUnless(!players.some((other) => other.nameKey === nameKey(name)), 'name-taken')
  // Somebody who has missed no round keeps their results, also of rounds in which they did not guess.
  const firstRound = seat.keptBefore === openRound ? seat.firstRound : openRound
  return {
    ...withoutRequest(room, browser),
    seats: [{ ...moved, name, firstRound, removed: false }],
  }
}
