import { forBoth, nextToMove, rivalOf, winnerOf, type Pair, type Side } from '@engine/duel'
import { resultOf, type RoundState } from '../game/round-state'
import type { Problem, Result } from '../game/types'
import type { DuelSetup } from './setup'
import type { Duel, DuelResult } from './types'

export interface DuelState {
  readonly setup: DuelSetup
  /** Each player's round, which holds the rival's secret. */
  readonly hunts: Pair<RoundState>
  readonly conceded: Side | null
  /** The last submission, or `null` in a fresh duel. */
  readonly last: {
    readonly side: Side
    readonly action: 'hide' | 'play'
    /** Why a secret was refused. */
    readonly refusal?: Problem
  } | null
  readonly messageId: number
}

export type DuelStanding = Pick<Duel, 'toHide' | 'toMove' | 'winner'>

export function duelStanding({ setup, hunts, conceded }: DuelState): DuelStanding {
  const race = {
    rounds: forBoth((side) => hunts[side].round),
    starter: (hunts[0].restarts % 2) as Side,
    equalTurns: setup.equalTurns,
    conceded,
  }
  const winner = winnerOf(race)
  if (winner !== null) return { toHide: null, toMove: null, winner }

  const mustHide = (side: Side): boolean =>
    setup.secrets[side] === 'ask' && hunts[rivalOf(side)].secret === null
  const toHide = mustHide(0) ? 0 : mustHide(1) ? 1 : null
  return { toHide, toMove: toHide === null ? nextToMove(race) : null, winner }
}

export function duelResultOf(state: DuelState): DuelResult | null {
  const { winner } = duelStanding(state)
  if (winner === null) return null
  const sides = forBoth((side): Result => {
    const { stopped, ...result } = resultOf(state.hunts[side])!
    if (winner === rivalOf(side)) return { ...result, stopped, status: 'lost' }
    return { ...result, status: winner === side ? 'won' : 'draw' }
  })
  return { winner, sides }
}
