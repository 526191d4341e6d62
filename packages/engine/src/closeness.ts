/** In the game's whole numbers, or a share of the secret with up to two decimals. */
export type Distance = number | `${number}%`

/** How near a guess must be to win, to be hot and to be warm. The edge counts. */
export interface Closeness {
  readonly win?: Distance | undefined
  readonly hot?: Distance | undefined
  readonly warm?: Distance | undefined
}

/** How near a miss was. */
export type Heat = 'hot' | 'warm' | 'cold'

export const HEATS = ['hot', 'warm', 'cold'] as const

export const hasHeat = (closeness: Closeness = {}): boolean =>
  (closeness.hot ?? closeness.warm) !== undefined

export function isWithin(guess: number, secret: number, distance: Distance | undefined): boolean {
  const gap = Math.abs(guess - secret)
  if (typeof distance !== 'string') return gap <= (distance ?? 0)
  // Whole hundredths of a percent, since fractions get the edge wrong.
  return gap * 10_000 <= Math.round(parseFloat(distance) * 100) * Math.abs(secret)
}
