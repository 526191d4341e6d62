import type { RoomResult } from './types'

export interface Ranked extends RoomResult {
  /** From 1. Players who did equally well share a place. */
  readonly place: number
  /** How far the nearest guess was from the secret, or `Infinity` with no guess. */
  readonly distance: number
}

const distanceOf = ({ result: { turns, secret } }: RoomResult): number =>
  Math.min(...turns.map(({ guess }) => Math.abs(guess - secret!)))

const guessesToWin = ({ result }: RoomResult): number =>
  result.status === 'won' ? result.turns.length : Infinity

/** Wins by fewest guesses and then by nearness, then the rest by nearness. Speed counts for nothing. */
export function rank(results: readonly RoomResult[]): Ranked[] {
  const scored = results.map((each) => ({ ...each, distance: distanceOf(each) }))
  type Scored = (typeof scored)[number]
  // Infinity less Infinity is NaN, which counts as a tie here.
  const compare = (a: Scored, b: Scored): number =>
    guessesToWin(a) - guessesToWin(b) || a.distance - b.distance || 0
  scored.sort(compare)
  return scored.map((each) => ({
    ...each,
    place: scored.findIndex((other) => !compare(other, each)) + 1,
  }))
}
