// Every request about a room comes here: it loads the room, applies, stores and makes the view.
import { isRoomKind, MODES } from '@engine/modes/index'
import { hasShape, isObject, isText, type Fields, type Shapes } from '@engine/modes/shapes'
import { cleanCode } from '@engine/names'
import type { Delete, Look, RoomKind, RoomView, SeatingAction, Watch } from '@engine/protocol'
import type { Context, Visit } from '../context'
import { CONFLICT } from '../queues'
import { Refusal, refuseUnless, unlessRefused } from '../refusal'
import { deleteRoom } from './delete-rooms'
import { createExpiry } from './expiry'
import { withEndedRounds, withoutMark } from './first-protocol'
import { longPoll, taggedView, type Polled } from './long-poll'
import { storePicture } from './pictures'
import { createPlay } from './play'
import { createPresenceWriter, GRACE_MS } from './presence'
import { readEarlierRound } from './read-rooms'
import { createRoomCache } from './room-cache'
import { newCode } from './room-code'
import { applySeating, SEATING_ACTIONS } from './seating'
import { modeOf, termsOf, viewerOf, type StoredRoom } from './stored-room'
import { viewOf, type Entry } from './views'
import { createWatcher } from './watcher'
import { insertRoom, writeRoom } from './write-rooms'

const READS: Shapes<Watch | Look> = {
  watch: ({ seen }) => seen === undefined || isText(seen),
  look: ({ page }) => page === undefined || Number.isSafeInteger(page),
}

const DELETE: Shapes<Delete> = { delete: () => true }

/** What a page can play that does not say so. */
const FIRST_KINDS: readonly RoomKind[] = ['class', 'duel']

export interface Rooms {
  readonly open: (visit: Visit, setup: unknown) => Promise<{ code: string }>
  readonly answer: (visit: Visit, body: Fields) => Promise<RoomView>
  readonly addPicture: (visit: Visit, body: Fields) => Promise<{ code: string }>
  /** Deletes old rooms now, and then each hour. Only its first call does anything. */
  readonly keepSweeping: () => void
  readonly close: () => Promise<void>
}

/** A request for one room, from a page that can play these kinds. */
interface RoomVisit extends Visit {
  readonly code: string
  readonly kinds: readonly unknown[]
}

export function createRooms(context: Context): Rooms {
  const { database, limits, inOrder, isClosing } = context
  const readFresh = createRoomCache(database)
  const waitFor = createWatcher(readFresh)
  const presence = createPresenceWriter(database)
  const expiry = createExpiry(database)
  const tryToPlay = createPlay(context)

  function enter(visit: RoomVisit, room: StoredRoom | undefined): Entry {
    if (!room) {
      limits.spend('wrongCodes', visit.address)
      throw new Refusal('no-such-room')
    }
    const viewer = viewerOf(room, visit.browser)
    // Past the limit a stranger's right code is refused too, or trying codes would still pay.
    if (viewer.role === 'visitor') limits.check('wrongCodes', visit.address)
    if (!visit.kinds.includes(room.access.kind)) throw new Refusal('no-such-room', 'wrong-kind')
    return { room, browser: visit.browser, viewer }
  }

  async function read(visit: RoomVisit): Promise<Entry> {
    const entry = enter(visit, (await readFresh([visit.code])).get(visit.code))
    await expiry.postpone(entry)
    return entry
  }

  async function watchNow(visit: RoomVisit): Promise<Polled> {
    const entry = await read(visit)
    const { seat } = entry.viewer
    const until = Date.now() + GRACE_MS
    if (seat) presence.note({ code: visit.code, id: seat.id, until, replaces: until })
    return { entry, view: taggedView(entry) }
  }

  async function watch(visit: RoomVisit, seen: string | undefined): Promise<Polled> {
    if (!seen) return watchNow(visit)
    const polled = await longPoll(waitFor, presence, {
      code: visit.code,
      seen,
      enter: (room) => enter(visit, room),
      isClosing,
      hasLeft: () => visit.request.signal.aborted,
    })
    await expiry.postpone(polled.entry)
    return polled
  }

  async function look(entry: Entry, asked: Look): Promise<RoomView> {
    const { room, browser, viewer } = entry
    const round = modeOf(room).roundFor?.(room.state, asked)
    const isAtHand = round === undefined || round === termsOf(room).round
    if (isAtHand || viewer.role === 'visitor') return viewOf(entry, asked)
    // A round may be large, so the process reads one at a time.
    return inOrder('earlier rounds', async () => {
      const earlier = await readEarlierRound(database, room, round, viewer.seat?.id)
      return viewOf({ room: earlier, browser, viewer: viewerOf(earlier, browser) }, asked)
    })
  }

  async function seat(visit: RoomVisit, action: SeatingAction): Promise<Polled> {
    if (action.type === 'join') limits.spend('newPlayers', visit.address)
    if (action.type === 'leave-stall') limits.spend('pins', visit.browser)
    const { thenRefuse } = await inOrder(visit.code, async () => {
      const { room } = await read(visit)
      const change = applySeating(room, visit.browser, action)
      const isStored = !(change.access ?? change.seats) || (await writeRoom(database, room, change))
      return isStored ? change : CONFLICT
    })
    if (thenRefuse) throw new Refusal(thenRefuse)
    const entry = await read(visit)
    const view = viewOf(entry)
    if (action.type !== 'make-key') return { entry, view }
    const { role, seat: own } = entry.viewer
    return { entry, view: { ...view, key: role === 'host' ? entry.room.access.hostKey : own?.key } }
  }

  async function deleteNow(visit: RoomVisit): Promise<never> {
    const { role, atStall } = (await read(visit)).viewer
    refuseUnless(role === 'host' && !atStall, 'not-allowed')
    await deleteRoom(database, visit.code)
    throw new Refusal('no-such-room')
  }

  async function act(visit: RoomVisit, action: unknown): Promise<Polled> {
    if (hasShape<SeatingAction>(SEATING_ACTIONS, action)) return seat(visit, action)
    if (hasShape<Delete>(DELETE, action)) return deleteNow(visit)
    if (hasShape<Watch | Look>(READS, action)) {
      if (action.type === 'watch') return watch(visit, withoutMark(action.seen))
      const entry = await read(visit)
      return { entry, view: await look(entry, action) }
    }
    const isKnown = Object.values(MODES).some(({ actions }) => hasShape(actions, action))
    refuseUnless(isKnown, 'bad-request')
    const entry = await inOrder(`${visit.code} ${visit.browser}`, () =>
      tryToPlay(() => read(visit), visit, action),
    )
    return { entry, view: viewOf(entry) }
  }

  return {
    async open({ browser, address }, setup) {
      refuseUnless(isObject(setup) && isRoomKind(setup.kind), 'bad-request')
      const { state } = unlessRefused(MODES[setup.kind].start(setup, Date.now()))
      limits.spend('newRooms', address)
      const access = { kind: setup.kind, host: browser, locked: false, coHosts: [], requests: [] }
      return inOrder(browser, async () => {
        const code = newCode()
        return (await insertRoom(database, code, { access, state })) ? { code } : CONFLICT
      })
    },

    async answer(visit, { code, kinds, action }) {
      refuseUnless(typeof code === 'string', 'bad-request')
      const isCurrentPage = Array.isArray(kinds)
      const room = { code: cleanCode(code), kinds: isCurrentPage ? kinds : FIRST_KINDS }
      const { entry, view } = await act({ ...visit, ...room }, action)
      if (isCurrentPage) return view
      return withEndedRounds(view, action as Watch, (page) => look(entry, { type: 'look', page }))
    },

    async addPicture(visit, body) {
      refuseUnless(typeof body.code === 'string', 'bad-request')
      const code = cleanCode(body.code)
      const entry = await read({ ...visit, code, kinds: Object.keys(MODES) })
      // One at a time, so that pictures that come together cannot pass the room's limit.
      await inOrder(`${code} pictures`, () => storePicture(context, entry, visit.address, body))
      return { code }
    },

    keepSweeping: expiry.keepSweeping,

    async close() {
      await Promise.all([expiry.stop(), presence.flush()])
    },
  }
}
