import type { Side } from '@engine/duel'
import type { Action, RoomView } from '@engine/protocol'
import type { Context } from '../context'
import { withMove, type Play } from '../play'
import { CONFLICT } from '../queues'
import { refuseUnless } from '../refusal'
import type { Database, Versioned } from '../store/database'
import { currentRound, withHostAction } from './class-rules'
import { classOutline, hostView, pupilView } from './class-views'
import { duelRoomView, withDuelAction } from './duel-room'
import type { Entry } from './entry'
import { barrierFor, join } from './joining'
import { writePlay } from './plays-table'
import { bumpRoom, writeRoom, type ClassData, type DuelData, type StoredRoom } from './room-tables'
import { readSeats, removeSeat, type Seat } from './seats-table'

const isClass = (room: StoredRoom): room is StoredRoom<ClassData> => room.data.kind === 'class'

/** Everything that this visitor may know of the room. */
export async function viewOf(
  database: Database,
  { room, visit, seat, play }: Entry,
  withEnded = true,
): Promise<RoomView> {
  const { id } = visit
  if (isClass(room) && id === room.data.host) return hostView(database, room, withEnded)
  if (isClass(room) && seat && !seat.removed) return pupilView(room, seat, play.data)
  const seats = await readSeats(database, room.code)
  const view: RoomView = isClass(room)
    ? { ...classOutline(room), role: 'visitor' }
    : duelRoomView(room as StoredRoom<DuelData>, seats, id)
  if (view.role !== 'visitor') return view
  return { ...view, barrier: barrierFor(room, seats, id) ?? (seat && 'removed') }
}

/** The one frequent action, so its view is made from what it has already read. */
async function movePupil(
  database: Database,
  room: StoredRoom<ClassData>,
  seat: Seat,
  { version, data: before }: Versioned<Play>,
  action: Action,
): Promise<RoomView | typeof CONFLICT> {
  refuseUnless(action.type === 'guess' || action.type === 'give-up', 'not-allowed')
  const round = currentRound(room.data)
  const isOpen = room.data.phase === 'playing' && action.round === round
  const data = isOpen ? withMove(room.data.puzzles.at(-1)!, before, action) : before
  const isStored =
    data === before || (await writePlay(database, room, round, seat.id, { version, data }))
  return isStored ? pupilView(room, seat, data) : CONFLICT
}

/** Carries out an action. `true` means that it is done, and that the view is still to be read. */
export async function act(
  context: Context,
  entry: Entry,
  action: Action,
): Promise<RoomView | true | typeof CONFLICT> {
  const { database } = context
  const { room, visit, seat, play } = entry
  const write = async (data: ClassData | DuelData): Promise<true | typeof CONFLICT> =>
    data === room.data || (await writeRoom(database, room, data)) || CONFLICT

  if (action.type === 'join') return (await join(context, room, visit, action.name)) || CONFLICT
  if (isClass(room) && visit.id === room.data.host) {
    if (action.type !== 'remove') return write(withHostAction(room.data, action))
    await removeSeat(database, room.code, action.id)
    await bumpRoom(database, room.code)
    return true
  }

  refuseUnless(seat && !seat.removed, 'not-allowed')
  if (isClass(room)) return movePupil(database, room, seat, play, action)
  refuseUnless((await readSeats(database, room.code)).length === 2, 'not-allowed')
  return write(withDuelAction(room.data as DuelData, (seat.place - 1) as Side, action))
}
