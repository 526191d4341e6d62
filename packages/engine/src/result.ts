import type { Round } from './round'

/** A round that has ended. */
export interface Result extends Round {
  /**
   * Unique to this round, and with `storageKey` the same after a reload. A round that arrives
   * finished in `initialTurns` is named by its rules and turns.
   */
  readonly id: string
  /** `'draw'` only in a duel. */
  readonly status: 'won' | 'lost' | 'draw'
  /** `null` if a judge never revealed it. */
  readonly secret: number | null
  readonly prediction: number | null
  /** Whether a hint was on offer at any time in the round. */
  readonly assisted: boolean
}
