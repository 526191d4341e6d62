// A room as the server has read it. These objects never change: a newer read makes new ones.
import { MODES, type AnyMode } from '@engine/modes/index'
import type { Room, Seat, Terms, Viewer } from '@engine/modes/mode'
import type { RoomKind } from '@engine/protocol'

/** A visitor who has asked the host for the place `seatId`. */
export interface StoredRequest {
  readonly browser: string
  readonly seatId: string
  readonly name: string
  /** The round that was open when the host said no. */
  readonly refusedIn?: number
}

/** Who runs a room and who may enter it. It is the same for every kind. */
export interface Access {
  readonly kind: RoomKind
  /** The browser that opened the room. */
  readonly host: string
  readonly locked: boolean
  /** What the host's private link holds, once they have asked for one. */
  readonly hostKey?: string | undefined
  /** The other browsers that have opened that link. */
  readonly coHosts: readonly string[]
  readonly requests: readonly StoredRequest[]
  /** The PIN of each of the host's browsers that is a stall now. */
  readonly stalls?: Readonly<Record<string, string | undefined>> | undefined
}

export interface StoredSeat extends Seat {
  /** The order of joining, from 1. */
  readonly place: number
  /** The browsers that play from this seat. */
  readonly browsers: readonly string[]
  /** What the player's private link holds, once they have asked for one. */
  readonly key?: string | undefined
  /** How often `part` has been written. */
  readonly partVersion: number
  /** The length of `part` as JSON. */
  readonly partLength: number
}

export interface StoredRoom extends Room<object, unknown> {
  readonly access: Access
  readonly seats: readonly StoredSeat[]
  /** Counts changes to `access` and `state`. Every write checks it, so no guess lands after a round's end. */
  readonly version: number
  /** Counts changes to the seats. A join checks it, so no name or last seat is given twice. */
  readonly seating: number
  /** Counts every change, guesses too. Each row notes the revision that wrote it. */
  readonly revision: number
  readonly expiresAt: number
  /** The length of `access` and `state` as JSON. */
  readonly dataLength: number
}

export type StoredViewer = Viewer & { readonly seat?: StoredSeat | undefined }

export const modeOf = ({ access }: Pick<StoredRoom, 'access'>): AnyMode => MODES[access.kind]

export const termsOf = (room: Pick<StoredRoom, 'access' | 'state'>): Terms =>
  modeOf(room).terms(room.state, Date.now())

/** Also the seat of a player who was removed. */
export const seatOf = ({ seats }: StoredRoom, browser: string): StoredSeat | undefined =>
  seats.findLast(({ browsers }) => browsers.includes(browser))

export function viewerOf(room: StoredRoom, browser: string): StoredViewer {
  const { host, coHosts, stalls } = room.access
  const isHost = (browser === host || coHosts.includes(browser)) && termsOf(room).hasHost
  if (isHost) return { role: 'host', atStall: !!stalls?.[browser] }
  const seat = seatOf(room, browser)
  return seat && !seat.removed ? { role: 'player', seat } : { role: 'visitor' }
}
