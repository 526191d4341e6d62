import { distanceOf } from '@engine/modes/play'
import type { Result } from '@engine/result'
import type { RoomResult } from './types'

const guessesToWin = ({ status, turns }: Result): number =>
  status === 'won' ? turns.length : Number.MAX_SAFE_INTEGER

/**
 * Adds a place and a distance to one round's results, and keeps their order. Wins rank by fewest
 * guesses and then by distance, and the rest by distance. Speed does not count.
 */
export function withPlaces(results: readonly RoomResult[]): RoomResult[] {
  const scores = results.map(({ result }) => {
    const distance = distanceOf(result)
    return distance === null ? null : { distance, guesses: guessesToWin(result) }
  })
  return results.map((each, index) => {
    const own = scores[index]
    if (!own) return { ...each, place: null, distance: null }
    const better = scores.filter(
      (other) => other && (other.guesses - own.guesses || other.distance - own.distance) < 0,
    )
    return { ...each, place: better.length + 1, distance: own.distance }
  })
}
