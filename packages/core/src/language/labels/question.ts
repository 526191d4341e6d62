import type { Label } from '../words'
import { typingLabels, type TypingLabels } from './game'

/** The words of one question of a quiz, alone in a page or in a room. */
export interface QuestionLabels extends TypingLabels {
  guessButton: string
  questionNumber: Label<{ number: number; count: number }>
  /** The bounds that the question gives. At least one is there. */
  questionBounds: Label<{ min?: number | undefined; max?: number | undefined }>
  /** For a question with no bounds. Takes its currency, unit or suffix. */
  guessIn: Label<string>
  /** For a question with `overLoses`. */
  doNotGoOver: string
  /** For a guess outside the bounds. Those that were given follow it. */
  doesNotFit: string
  spotOn: Label<number>
  /** For a guess that scored 80 points or more. */
  onlyAway: Label<{ guess: number; distance: number }>
  farAway: Label<{ guess: number; distance: number }>
  wentOver: Label<{ guess: number; distance: number }>
  pointsScored: Label<number>
  answerIs: Label<number>
}

export const questionLabels: QuestionLabels = {
  ...typingLabels,
  guessButton: 'Guess',
  questionNumber: ({ number, count }, n) => `Question ${n(number)} of ${n(count)}.`,
  questionBounds({ min, max }, _n, a) {
    if (max === undefined) return `Guess ${a(min!)} or more.`
    return min === undefined ? `Guess ${a(max)} or less.` : `Guess from ${a(min)} to ${a(max)}.`
  },
  guessIn: (unit) => `Guess in ${unit}.`,
  doNotGoOver: 'Get close without going over.',
  doesNotFit: 'That number does not fit this question.',
  spotOn: (guess, _n, a) => `${a(guess)}. Spot on!`,
  onlyAway: ({ guess, distance }, _n, a) => `${a(guess)}. Only ${a(distance)} away!`,
  farAway: ({ guess, distance }, _n, a) => `${a(guess)}. That is ${a(distance)} away.`,
  wentOver: ({ guess, distance }, _n, a) => `${a(guess)}. That went over by ${a(distance)}.`,
  pointsScored: (points, n) => `${n(points)} point${points === 1 ? '' : 's'}.`,
  answerIs: (secret, _n, a) => `The answer is ${a(secret)}.`,
}
