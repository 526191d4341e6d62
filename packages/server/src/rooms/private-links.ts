// A private link holds a key, which gives a place to any browser that sends it.
import { LIMITS } from '../limits'
import { refuseUnless } from '../refusal'
import { withoutRequest } from './requests'
import { withStall } from './stall'
import { seatOf, termsOf, viewerOf, type StoredRoom } from './stored-room'
import type { RoomChange } from './write-rooms'

export function makeKey(room: StoredRoom, browser: string): RoomChange {
  const { role, seat } = viewerOf(room, browser)
  refuseUnless(role !== 'visitor', 'not-allowed')
  const key = crypto.randomUUID().replaceAll('-', '')
  if (seat) return seat.key ? {} : { seats: [{ ...seat, key }] }
  return room.access.hostKey ? {} : { access: { ...room.access, hostKey: key } }
}

const withBrowser = (browsers: readonly string[], browser: string): string[] =>
  [...browsers, browser].slice(-LIMITS.browsersInPlace)

export function takePlaceByKey(room: StoredRoom, browser: string, key: string): RoomChange {
  const { access, seats } = room
  const { role, atStall } = viewerOf(room, browser)
  const isHost = role === 'host'
  if (key === access.hostKey) {
    // This is the way out for a host who has forgotten the stall's PIN.
    if (atStall) return withStall(room, browser, undefined)
    return isHost ? {} : { access: { ...access, coHosts: withBrowser(access.coHosts, browser) } }
  }
  const seat = seats.find((each) => each.key === key)
  refuseUnless(seat, 'bad-key')
  refuseUnless(!isHost, 'not-allowed')
  const left = seatOf(room, browser)
  if (left === seat) return {}
  const taken = { ...seat, browsers: withBrowser(seat.browsers, browser) }
  if (!left) return { ...withoutRequest(room, browser), seats: [taken] }
  const browsers = left.browsers.filter((each) => each !== browser)
  // Opening a friend's link must not leave a game under way with nobody to play it.
  const isInPlay = !left.removed && (left.partVersion > 0 || !termsOf(room).hasHost)
  refuseUnless(browsers.length || !isInPlay, 'not-allowed')
  return { ...withoutRequest(room, browser), seats: [taken, { ...left, browsers }] }
}
