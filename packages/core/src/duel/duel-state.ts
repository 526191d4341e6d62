import { forBoth, nextToMove, rivalOf, winnerOf, type Pair, type Side } from '@engine/duel'
import type { Result } from '@engine/result'
import { newEvent, type GameEvent } from '../event'
import { resultOf, type RoundState } from '../round/round-state'
import type { DuelSetup } from './setup'
import type { Duel, DuelResult } from './types'

export interface DuelState {
  readonly setup: DuelSetup
  /** Each player's round, which holds the rival's secret. */
  readonly sides: Pair<RoundState>
  readonly conceded: Side | null
  /** Who submitted last, or `null` in a fresh duel. */
  readonly actor: Side | null
  readonly event: GameEvent
}

export type DuelStanding = Pick<Duel, 'toHide' | 'toMove' | 'winner'>

export function duelStanding({ setup, sides, conceded }: DuelState): DuelStanding {
  const race = {
    rounds: forBoth((side) => sides[side].round),
    starter: (sides[0].restarts % 2) as Side,
    equalTurns: setup.equalTurns,
    conceded,
  }
  const winner = winnerOf(race)
  if (winner !== null) return { toHide: null, toMove: null, winner }

  const mustHide = (side: Side): boolean =>
    setup.secrets[side] === 'ask' && sides[rivalOf(side)].secret === null
  const toHide = mustHide(0) ? 0 : mustHide(1) ? 1 : null
  return { toHide, toMove: toHide === null ? nextToMove(race) : null, winner }
}

export function duelResultOf(state: DuelState): DuelResult | null {
  const { winner } = duelStanding(state)
  if (winner === null) return null
  const sides = forBoth((side): Result => {
    const { stopped, ...result } = resultOf(state.sides[side])!
    if (winner === rivalOf(side)) return { ...result, stopped, status: 'lost' }
    return { ...result, status: winner === side ? 'won' : 'draw' }
  })
  return { winner, sides }
}

/** A duel that was played elsewhere. Who acted last follows from its turns. */
export function loadedDuel(duel: Omit<DuelState, 'actor' | 'event'>): DuelState {
  const [first, second] = forBoth((side) => duel.sides[side].round.turns.length)
  const secondToMove = duel.sides[0].restarts % 2 ? 0 : 1
  const lastMover = first === second ? secondToMove : first > second ? 0 : 1
  const actor = duel.conceded ?? (first + second ? lastMover : null)
  return { ...duel, actor, event: newEvent('loaded') }
}
