import { standing, type Round } from '@engine/round'
import type { Problem, Result } from './types'

/** The part of a round that outlives a reload. */
export interface Progress {
  /** Empty until the first move, so that rendering never calls on chance. */
  readonly id: string
  readonly restarts: number
  readonly round: Round
  /** `null` until it is drawn or a judge reveals it. */
  readonly secret: number | null
  readonly prediction: number | null
  readonly assisted: boolean
}

export interface RoundState extends Progress {
  readonly problem: Problem | null
  /** The last whole number submitted, which a refusal may name. */
  readonly submitted: number
  readonly pending: boolean
  /** 0 while there is nothing to say. */
  readonly messageId: number
  /** Counts the turns played here. Unlike `round.turns`, it ignores a round that was loaded. */
  readonly turnsHere: number
  /** Counts the restarts made here, likewise. */
  readonly restartsHere: number
}

let messages = 1

/** Never the same twice, in any round or duel. The first, 1, is that of a round as it begins. */
export const newMessageId = (): number => ++messages

export const freshProgress = (round: Round, restarts: number): Progress => ({
  id: '',
  restarts,
  round,
  secret: null,
  prediction: null,
  assisted: false,
})

export function resultOf({ id, round, secret, prediction, assisted }: Progress): Result | null {
  const { status, range } = standing(round)
  if (status === 'playing') return null
  return {
    ...round,
    // A round that arrived finished in `initialTurns` had no first move, so its turns name it.
    id: id || JSON.stringify(round),
    status,
    secret: status === 'won' ? range.min : secret,
    prediction,
    assisted,
  }
}
