import { duelRules } from '@engine/duel'
import { cleanCode, type Action, type RoomView } from '@engine/protocol'
import type { Context, Visit } from '../context'
import { isObject } from '../http/read-request'
import { CONFLICT } from '../queues'
import { Refusal, refuseUnless } from '../refusal'
import { readPuzzle } from './class-rules'
import { FRESH_DUEL } from './duel-room'
import { readEntry, type Entry } from './entry'
import { longPoll } from './long-poll'
import { act, viewOf } from './room-actions'
import { newCode } from './room-code'
import { deleteOldRooms, insertRoom, markUsed } from './room-tables'
import type { ClassData, DuelData } from './room-tables'
import { createWaiting } from './waiting'

const HOUR_MS = 60 * 60 * 1000

export interface Rooms {
  readonly open: (visit: Visit, setup: unknown) => Promise<{ code: string }>
  readonly act: (visit: Visit, code: unknown, action: Action) => Promise<RoomView>
  /** Deletes old rooms now, and then each hour. Only its first call does anything. */
  readonly keepSweeping: () => void
}

function readSetup(setup: unknown, host: string): ClassData | DuelData {
  refuseUnless(isObject(setup), 'bad-request')
  const { kind, puzzle, equalTurns } = setup
  if (kind === 'class' && isObject(puzzle)) {
    return { kind, host, puzzles: [readPuzzle(puzzle)], phase: 'waiting', locked: false }
  }
  refuseUnless(kind === 'duel', 'bad-request')
  const rules = readPuzzle(duelRules(setup))
  return { kind, host, puzzle: rules, equalTurns: !!equalTurns, round: 1, ...FRESH_DUEL }
}

export function createRooms(context: Context): Rooms {
  const { database, limits, inOrder, closing } = context
  const waiting = createWaiting(database, closing)
  let sweeper: ReturnType<typeof setInterval> | undefined
  closing.addEventListener('abort', () => clearInterval(sweeper))

  async function enter(visit: Visit, code: string): Promise<Entry> {
    const entry = await readEntry(database, code, visit)
    if (!entry) {
      limits.spend('wrongCodes', visit.address)
      throw new Refusal('no-such-room')
    }
    const { room, seat } = entry
    const isMember = seat || room.data.host === visit.id
    // Past the limit a stranger's right code is refused too, or trying codes would still pay.
    if (!isMember) limits.check('wrongCodes', visit.address)
    else if (room.usedAt < Date.now() - HOUR_MS) await markUsed(database, code)
    return entry
  }

  // A sweep that fails is made up for by the next.
  const sweep = (): void => void deleteOldRooms(database).catch(() => {})

  return {
    async open(visit, setup) {
      const data = readSetup(setup, visit.id)
      limits.spend('newRooms', visit.address)
      return inOrder(visit.id, async () => {
        const code = newCode()
        return (await insertRoom(database, code, data)) ? { code } : CONFLICT
      })
    },

    async act(visit, typedCode, action) {
      refuseUnless(typeof typedCode === 'string', 'bad-request')
      const code = cleanCode(typedCode)
      const reenter = (): Promise<Entry> => enter(visit, code)
      if (action.type === 'watch') return longPoll(context, waiting, reenter, action.seen)

      // The rest changes the room itself, which concerns everybody in it.
      const isOwnAffair = ['join', 'guess', 'give-up'].includes(action.type)
      const queue = action.type === 'join' ? code : `${code} ${visit.id}`
      const done = await inOrder(queue, async () => act(context, await reenter(), action))
      if (isOwnAffair) waiting.playerChanged(code)
      else waiting.roomChanged(code)
      return done === true ? viewOf(database, await reenter()) : done
    },

    keepSweeping() {
      if (sweeper || closing.aborted) return
      sweep()
      sweeper = setInterval(sweep, HOUR_MS)
      // In Node, a timer would keep the process alive.
      const timer = sweeper as { unref?: () => void }
      timer.unref?.()
    },
  }
}
