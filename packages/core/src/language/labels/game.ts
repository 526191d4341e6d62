import type { NumberRange } from '@engine/range'
import type { Label } from '../words'

/** The words of `GuessHistory`. */
export interface HistoryLabels {
  /** The name of the list. */
  history: string
  low: string
  high: string
  correct: string
}

/** Why typed text is not a whole number. */
export interface TypingLabels {
  empty: string
  notANumber: string
  notWhole: string
  ambiguous: string
}

/** Every word of the hook and the four core components. */
export interface GameLabels extends HistoryLabels, TypingLabels {
  /** The name of the field. */
  guessField: string
  guessButton: string
  restartButton: string
  /** The prompt, before the guesses left. */
  prompt: Label<NumberRange>
  /** The prompt while a judge is thinking. */
  pending: string
  /** The prompt once the round has ended. */
  ended: string
  hint: Label<number>
  tooLow: Label<number>
  tooHigh: Label<number>
  /** The numbers still possible. */
  range: Label<NumberRange>
  guessesLeft: Label<number>
  won: Label<{ secret: number; guesses: number }>
  /** The secret is `null` if a judge did not reveal it. */
  lost: Label<number | null>
  predicted: Label<number>
  predictionResult: Label<{ prediction: number; guesses: number }>
  /** Takes the numbers still possible. */
  outOfRange: Label<NumberRange>
  /** Takes the counts that may be predicted. */
  predictionOutOfRange: Label<NumberRange>
  repeat: Label<number>
  /** Follows the verdict on a guess that earlier verdicts had ruled out. */
  alreadyRuledOut?: Label<number>
  judgeFailed: string
}

export const guesses: Label<number> = (count, n) => `${n(count)} guess${count === 1 ? '' : 'es'}`

export const span: Label<NumberRange> = ({ min, max }, n) => `from ${n(min)} to ${n(max)}`

export const alreadyRuledOut: Label<number> = (guess, n) =>
  `You already knew that it was not ${n(guess)}.`

const pick: Label<NumberRange> = (range, n) =>
  range.min < range.max ? `Pick a number ${span(range, n)}.` : `Only ${n(range.min)} is left.`

export const historyLabels: HistoryLabels = {
  history: 'Guesses so far',
  low: 'Too low',
  high: 'Too high',
  correct: 'Correct',
}

export const typingLabels: TypingLabels = {
  empty: 'Type a number first.',
  notANumber: 'That is not a number. Use digits.',
  notWhole: 'That is not a whole number.',
  ambiguous: 'That could be two different numbers. Leave out the comma or dot.',
}

export const gameLabels: Required<GameLabels> = {
  ...historyLabels,
  ...typingLabels,
  guessField: 'Your guess',
  guessButton: 'Guess',
  restartButton: 'Play again',
  prompt: pick,
  pending: 'Checking your guess…',
  ended: 'The round is over.',
  hint: (guess, n) => `Hint: try ${n(guess)}.`,
  tooLow: (guess, n) => `Wrong, ${n(guess)} is too low.`,
  tooHigh: (guess, n) => `Wrong, ${n(guess)} is too high.`,
  range: (range, n) =>
    range.min < range.max ? `The number is ${span(range, n)}.` : `Only ${n(range.min)} is left.`,
  guessesLeft: (count, n) => `${guesses(count, n)} left.`,
  won: (win, n) =>
    `Congratulations! ${n(win.secret)} is right. You found it in ${guesses(win.guesses, n)}.`,
  lost: (secret, n) => (secret === null ? 'Game over.' : `Game over. The number was ${n(secret)}.`),
  predicted: (count, n) => `You predict ${guesses(count, n)}.`,
  predictionResult: ({ prediction, guesses: used }, n) =>
    `Your prediction of ${n(prediction)} was ${
      prediction === used ? 'exact!' : `${prediction > used ? 'above' : 'below'} the real count.`
    }`,
  outOfRange: (range, n) => `That is out of range. ${pick(range, n)}`,
  predictionOutOfRange: (counts, n) =>
    `That prediction is out of range. Predict ${span(counts, n)}.`,
  repeat: (guess, n) => `You already tried ${n(guess)}.`,
  alreadyRuledOut,
  judgeFailed: 'Your guess could not be checked. Try again.',
}
