import { middleOf } from '@engine/range'
import { standing } from '@engine/round'
import type { Words } from '../language/words'
import type { GameLabels } from './labels'
import { messageText, outlook } from './message'
import type { RoundState } from './round-state'
import type { Actions } from './round-store'
import type { Game, Result } from './types'

/** What a player may see of a round. The secret shows only through a `result`. */
export function viewOf(
  state: RoundState,
  result: Result | null,
  words: Words<GameLabels>,
  assist?: boolean,
): Omit<Game, keyof Actions> {
  const { round, problem, pending, prediction, messageId } = state
  const now = standing(round)
  const playing = now.status === 'playing'
  const text = messageId && messageText(state, words)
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
    message: text ? { id: messageId, text } : null,
  }
}
