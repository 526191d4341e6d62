// The state of a class or a duel in the page, and what each kind must provide to keep it.
import type { Action, EndedRound, Look, RoomKind, RoomView } from '@engine/protocol'
import type { Duel } from '../duel/types'
import type { NumberProps } from '../language/words'
import type { RoundState } from '../round/round-state'
import type { GameActions } from '../round/types'
import type { RemoteDuel } from './remote-duel'
import type { Outcome } from './request'
import type { SeatingState } from './seating-store'
import type { RoomResult } from './types'

/** The kinds that `useRoom` plays. A quiz has a hook of its own. */
export type GuessKind = Exclude<RoomKind, 'quiz'>

/** A view whose `kind` the compiler can match with that kind's row of a table. */
export type GuessView<Kind extends GuessKind = GuessKind> = RoomView<Kind> & { readonly kind: Kind }

export interface RoomState extends SeatingState<GuessView> {
  /** A pupil's round. */
  readonly round: RoundState | null
  readonly duel: RemoteDuel | null
  /** The ended rounds that the host has fetched, and the `pagesTag` that they belong to. */
  readonly pages: { readonly tag: string | undefined; readonly rounds: readonly EndedRound[] }
  readonly results: readonly RoomResult[]
}

export type Moves = GameActions & Pick<Duel, 'hide'>

/** What a player's moves need from the store. */
export interface MoveContext {
  readonly state: RoomState
  readonly set: (change: Partial<RoomState>) => void
  readonly send: (action: Action) => void
  readonly numbers: () => NumberProps
}

/** The page's side of one kind of room. */
export interface RoomClient<Kind extends GuessKind> {
  /** Fetches what a view lacks, before it is published. */
  readonly complete?: (
    view: RoomView<Kind>,
    action: Action,
    state: RoomState,
    ask: (look: Look) => Promise<Outcome<GuessView>>,
  ) => Promise<Outcome<GuessView>>
  /** What a new view changes. `action` is the request that the server replied to. */
  readonly afterView: (view: RoomView<Kind>, action: Action, state: RoomState) => Partial<RoomState>
  /** What a refused action changes. */
  readonly afterRefusal: (state: RoomState) => Partial<RoomState>
  /** The moves that this player can make now. Any other is ignored. */
  readonly moves: (context: MoveContext) => Partial<Moves>
}
