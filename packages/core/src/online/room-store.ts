import { assertValid } from '@engine/assert'
import { cleanCode, cleanName, LONGEST_NAME, type Action, type RoomView } from '@engine/protocol'
import { checkPuzzle, assertNoFault } from '@engine/puzzle'
import { resultOf } from '@engine/result'
import { duelStanding, type DuelState } from '../duel/duel-state'
import { refusal } from '../event'
import type { NumberProps } from '../language/words'
import { readInput } from '../read-input'
import type { RoundState } from '../round/round-state'
import type { GameActions } from '../round/types'
import { createStore, stopAll, type GameStore } from '../store'
import { sideOf, takeOverDuel, withOwnSide } from './remote-duel'
import { progressOf, remoteActions, takeOver } from './remote-round'
import { assertText, request } from './request'
import { createSession, type SessionState } from './session'
import type { Room, RoomOptions, RoomResult } from './types'

export interface RoomState extends SessionState {
  readonly view: RoomView | null
  /** A pupil's round. */
  readonly round: RoundState | null
  readonly duel: DuelState | null
  readonly results: readonly RoomResult[]
}

export interface RoomActions
  extends GameActions, Pick<Room, 'join' | 'start' | 'end' | 'remove' | 'lock'> {
  readonly hide: (input: string | number) => void
}

/** Options with another key need another store. */
export function roomKey(options: RoomOptions): string {
  assertText('server', options?.server)
  assertText('code', options.code)
  return JSON.stringify([options.server, cleanCode(options.code)])
}

const resultsOf = (ended: NonNullable<RoomView['ended']>): RoomResult[] =>
  ended.flatMap(({ puzzle, plays }, index) =>
    plays.map(({ id, name, play }) => {
      const round = index + 1
      return { round, id, name, puzzle, result: resultOf(progressOf(round, puzzle, play))! }
    }),
  )

function refusalAfter(before: RoomState, view: RoomView, action: Action): RoomState['refusal'] {
  const { role, barrier, round, phase, play } = view
  const isLastGuess = action.type === 'guess' && action.round === round && phase === 'ended'
  if (isLastGuess && play && !play.turns[action.turn]) return 'too-late'
  // A refusal is of the room as it was.
  const was = before.view
  return role === was?.role && barrier === was.barrier && round === was.round
    ? before.refusal
    : null
}

export function createRoomStore(
  options: RoomOptions,
  latest: () => RoomOptions = () => options,
): GameStore<RoomState, RoomActions> {
  const { server } = options
  const code = cleanCode(options.code)
  const initial: RoomState = {
    view: null,
    round: null,
    duel: null,
    results: [],
    failure: null,
    refusal: null,
  }
  const { get, set, subscribe } = createStore(initial)
  const { send, follow, close } = createSession<RoomView>({
    ask: (action, poll) => request({ server }, 'room', { code, action }, poll),
    set,
    onAnswer,
    pauseAfter: () => 0,
  })

  const numbers = (): NumberProps => ({
    locale: latest().locale,
    amount: get().view?.puzzle.amount,
  })
  const roundNumber = (): number => get().view?.round ?? 0

  function getOwn(): RoundState | null {
    const { duel, round, view } = get()
    return duel ? duel.sides[sideOf(view!)] : round
  }

  function setOwn(own: RoundState): void {
    const { duel, view } = get()
    set(duel ? { duel: withOwnSide(duel, sideOf(view!), own) } : { round: own })
  }

  function onAnswer(view: RoomView | undefined, action: Action): void {
    const before = get()
    if (!view) {
      const own = getOwn()
      if (own) setOwn({ ...own, pending: false })
      return
    }
    const next = view.play && progressOf(view.round, view.puzzle, view.play)
    set({
      view,
      round: next ? takeOver(before.round, next, action) : null,
      duel: takeOverDuel(before, view, action),
      results: view.ended ? resultsOf(view.ended) : before.results,
      refusal: refusalAfter(before, view, action),
    })
  }

  const own = remoteActions({ get: getOwn, set: setOwn, send, numbers })

  const actions: RoomActions = {
    ...own,
    guess(input) {
      const { duel, view } = get()
      if (!duel || duelStanding(duel).toMove === sideOf(view!)) own.guess(input)
    },
    giveUp() {
      if (get().duel) send({ type: 'give-up', round: roundNumber() })
      else own.giveUp()
    },
    restart() {
      if (get().duel) own.restart()
    },
    hide(input) {
      const { duel, view } = get()
      if (!duel || duelStanding(duel).toHide !== sideOf(view!)) return
      const side = getOwn()!
      if (side.pending) return
      const secret = readInput(input, duel.setup.rules, numbers())
      if (typeof secret === 'string')
        return setOwn({ ...side, event: refusal({ field: 'secret', code: secret }) })
      setOwn({ ...side, pending: true })
      send({ type: 'hide', round: roundNumber(), secret })
    },
    join(typed) {
      assertText('name', typed)
      const name = cleanName(typed)
      if ([...name].length > LONGEST_NAME) set({ refusal: 'bad-name' })
      else send({ type: 'join', name })
    },
    start(given) {
      // As a button's `onClick`, it is given the click.
      const puzzle = given && 'nativeEvent' in given ? undefined : given
      if (puzzle) assertNoFault(checkPuzzle(puzzle), puzzle.amount)
      send({ type: 'start', round: roundNumber(), puzzle })
    },
    end: () => send({ type: 'end', round: roundNumber() }),
    remove(id) {
      assertText('id', id)
      send({ type: 'remove', id })
    },
    lock(locked) {
      assertValid(typeof locked === 'boolean', 'locked', String(locked), 'true or false')
      send({ type: 'lock', locked })
    },
  }

  return {
    initial,
    get,
    actions,
    close,
    subscribe: (listener) => stopAll(subscribe(listener), follow()),
  }
}
