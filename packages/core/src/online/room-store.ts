import { assertValid } from '@engine/assert'
import { checkPuzzle, assertNoFault, type Puzzle } from '@engine/puzzle'
import type { NumberProps } from '../language/words'
import type { GameStore } from '../store'
import { classClient } from './class-client'
import { duelClient } from './duel-client'
import type { GuessKind, GuessView, Moves, RoomClient, RoomState } from './room-client'
import { createSeatingStore, type SeatingActions } from './seating-store'
import type { Room, RoomOptions } from './types'

const CLIENTS: { readonly [Kind in GuessKind]: RoomClient<Kind> } = {
  class: classClient,
  duel: duelClient,
}

const clientOf = <Kind extends GuessKind>(view: GuessView<Kind>): RoomClient<Kind> =>
  CLIENTS[view.kind]

export interface RoomActions
  extends
    Moves,
    SeatingActions,
    Required<Pick<Room, 'start' | 'end' | 'correct' | 'lookAtSecret'>> {}

const INITIAL: RoomState = {
  view: null,
  round: null,
  duel: null,
  pages: { tag: undefined, rounds: [] },
  results: [],
  failure: null,
  refusal: null,
}

function assertPuzzle(puzzle: Puzzle): void {
  assertValid(puzzle, 'puzzle', puzzle, 'an object')
  assertNoFault(checkPuzzle(puzzle), puzzle.amount)
}

export function createRoomStore(
  { server, code, ...options }: RoomOptions,
  latest: () => Pick<RoomOptions, 'locale'> = () => options,
): GameStore<RoomState, RoomActions> {
  const seating = createSeatingStore<GuessView, RoomState>({
    server,
    code,
    kinds: Object.keys(CLIENTS),
    initial: INITIAL,
    complete: async (view, action, ask) =>
      clientOf(view).complete?.(view, action, get(), ask) ?? { view },
    onView: (view, action) => clientOf(view).afterView(view, action, get()),
    onRefused() {
      const state = get()
      if (state.view) set(clientOf(state.view).afterRefusal(state))
    },
  })
  const { set, send, look, subscribe, close } = seating
  const get = (): RoomState => seating.get()

  const roundNumber = (): number => get().view?.round ?? 0
  const numbers = (): NumberProps => ({
    locale: latest().locale,
    amount: get().view?.puzzle.amount,
  })

  function moves(): Partial<Moves> {
    const state = get()
    return state.view ? clientOf(state.view).moves({ state, set, send, numbers }) : {}
  }

  const actions: RoomActions = {
    ...seating.actions,
    guess: (input) => moves().guess?.(input),
    predict: (tries) => moves().predict?.(tries),
    giveUp: () => moves().giveUp?.(),
    restart: () => moves().restart?.(),
    hide: (input, side) => moves().hide?.(input, side),
    start(given) {
      // With `onClick={room.start}`, the argument is the click event and not a puzzle.
      const puzzle = given && 'nativeEvent' in given ? undefined : given
      if (puzzle) assertPuzzle(puzzle)
      send({ type: 'start', round: roundNumber(), puzzle })
    },
    end: () => send({ type: 'end', round: roundNumber() }),
    correct(puzzle) {
      assertPuzzle(puzzle)
      send({ type: 'correct', round: roundNumber(), puzzle })
    },
    async lookAtSecret() {
      const view = await look({ type: 'look', secrets: true })
      return view && 'secret' in view ? (view.secret ?? null) : null
    },
  }

  return { initial: INITIAL, get, actions, subscribe, close }
}
