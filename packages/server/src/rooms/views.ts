import type { Look, PlaceRequest, RoomView, SeatingView } from '@engine/protocol'
import { barrierFor } from './new-seat'
import { openRequests } from './requests'
import { modeOf, seatOf, type StoredRoom, type StoredViewer } from './stored-room'

/** A room, and who one browser is in it. */
export interface Entry {
  readonly room: StoredRoom
  readonly browser: string
  readonly viewer: StoredViewer
}

function requestsFor(room: StoredRoom): PlaceRequest[] {
  return openRequests(room).map(({ browser, seatId, name }) => {
    const seat = room.seats.find(({ id }) => id === seatId)!
    return { id: browser, name, removedAs: seat.removed ? seat.name : null }
  })
}

function seatingView({ room, browser, viewer }: Entry): SeatingView {
  const { locked, requests } = room.access
  const always = { role: viewer.role, locked, me: viewer.seat?.id ?? null }
  if (viewer.role === 'player') return always
  if (viewer.atStall) return { ...always, atStall: true }
  if (viewer.role === 'host') return { ...always, requests: requestsFor(room) }
  const request = requests.find((each) => each.browser === browser)
  return {
    ...always,
    barrier: seatOf(room, browser) ? 'removed' : barrierFor(room, browser),
    request: request && (request.refusedIn === undefined ? 'waiting' : 'refused'),
  }
}

/** All that this browser may know of the room. The game's own part comes from its mode. */
export const viewOf = (entry: Entry, look?: Look): RoomView => ({
  ...seatingView(entry),
  ...modeOf(entry.room).viewFor(entry.room, entry.viewer, Date.now(), look),
})
