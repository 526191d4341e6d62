import { middleOf } from '@engine/range'
import { standing } from '@engine/round'
import type { Words } from '../language/words'
import type { GameLabels } from './labels'
import { outlook } from './message'
import type { RoundState } from './round-state'
import type { Actions } from './round-store'
import type { Game, Result } from './types'

export type View = Omit<Game, keyof Actions | 'message'>

/** What a player may see of a round. The secret shows only through a `result`. */
export function viewOf(
  state: RoundState,
  result: Result | null,
  words: Words<GameLabels>,
  assist?: boolean,
): View {
  const { round, problem, pending, prediction } = state
  const now = standing(round)
  const playing = now.status === 'playing'
  return {
    ...round,
    ...now,
    secret: result && result.secret,
    result,
    problem,
    pending,
    canGuess: playing && !pending,
    hint: assist && playing ? middleOf(now.range) : null,
    prediction,
    prompt: playing ? outlook(round, 'prompt', words) : words.labels.ended,
  }
}
