import { standing, type Round } from '@engine/round'
import { guessCounts } from '@engine/rules'
import type { Words } from '../language/words'
import type { GameLabels, TypingLabels } from './labels'
import type { RoundState } from './round-state'
import type { Problem } from './types'

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ')

export const TYPING_LABEL = {
  empty: 'empty',
  'not-a-number': 'notANumber',
  'not-whole': 'notWhole',
  ambiguous: 'ambiguous',
} as const satisfies Record<string, keyof TypingLabels>

function refusal(
  { field, code }: Problem,
  { round: { rules }, submitted }: RoundState,
  { labels, format }: Words<GameLabels>,
): string {
  if (code === 'repeat') return labels.repeat(submitted, format)
  if (code === 'judge-failed') return labels.judgeFailed
  if (code !== 'out-of-range') return labels[TYPING_LABEL[code]]
  if (field !== 'prediction') return labels.outOfRange(rules, format)
  return labels.predictionOutOfRange(guessCounts(rules.maxGuesses), format)
}

/** The range, in the words of `label`, and the guesses left. */
export function outlook(
  round: Round,
  label: 'prompt' | 'range',
  { labels, format }: Words<GameLabels>,
): string {
  const { range, guessesLeft } = standing(round)
  return sentences(
    labels[label](range, format),
    guessesLeft !== null && labels.guessesLeft(guessesLeft, format),
  )
}

/** The verdict on the last turn of a round that has had no hit. */
export function missText(
  { turns }: Round,
  { labels, format }: Words<GameLabels>,
): string | undefined {
  const last = turns.at(-1)
  return last && labels[last.verdict === 'low' ? 'tooLow' : 'tooHigh'](last.guess, format)
}

/** What the last submission led to. Empty in a fresh round. */
export function messageText(state: RoundState, words: Words<GameLabels>): string {
  const { round, problem, prediction, secret } = state
  const { labels, format } = words
  if (problem) return refusal(problem, state, words)

  const { status, range } = standing(round)
  const guesses = round.turns.length
  if (status === 'won') {
    return sentences(
      labels.won({ secret: range.min, guesses }, format),
      prediction !== null && labels.predictionResult({ prediction, guesses }, format),
    )
  }

  const miss = missText(round, words)
  if (status === 'lost') return sentences(!round.stopped && miss, labels.lost(secret, format))
  if (miss) return sentences(miss, outlook(round, 'range', words))
  return prediction === null ? '' : labels.predicted(prediction, format)
}
