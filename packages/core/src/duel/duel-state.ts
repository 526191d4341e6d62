import { forBoth, nextToMove, rivalOf, starterAfter, winnerOf } from '@engine/duel'
import type { Pair, Race, Side } from '@engine/duel'
import { resultOf, type Result } from '@engine/result'
import { newEvent, type GameEvent } from '../event'
import type { RoundState } from '../round/round-state'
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

type DuelProgress = Omit<DuelState, 'actor' | 'event'>

const raceOf = ({ setup, sides, conceded }: DuelProgress): Race => ({
  rounds: forBoth((side) => sides[side].round),
  starter: starterAfter(sides[0].restarts),
  equalTurns: setup.equalTurns,
  conceded,
})

export function duelStanding(state: DuelState): DuelStanding {
  const { setup, sides } = state
  const race = raceOf(state)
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
export function loadedDuel(duel: DuelProgress): DuelState {
  const race = raceOf(duel)
  const hasTurns = race.rounds[race.starter].turns.length > 0
  const lastMover = hasTurns ? rivalOf(nextToMove(race)) : null
  return { ...duel, actor: duel.conceded ?? lastMover, event: newEvent('loaded') }
}
