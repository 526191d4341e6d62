import { scoreGuess, type NumberRange, type Scoring } from 'react-guess-game/engine'
import { LARGEST } from '../spreadsheet/read-answer'

/** The guess nearest to `bound` that still scores 50. Points fall with distance, so halving finds it. */
function lastGoodGuess(question: Scoring, bound: number): number {
  const isGood = (guess: number): boolean => scoreGuess(guess, question) >= 50
  if (isGood(bound)) return bound
  let [good, poor] = [question.secret, bound]
  while (Math.abs(poor - good) > 1) {
    const middle = Math.floor((good + poor) / 2)
    if (isGood(middle)) good = middle
    else poor = middle
  }
  return good
}

/** The guesses that score 50 points or more. */
export const goodGuesses = (question: Scoring): NumberRange => ({
  min: lastGoodGuess(question, question.min ?? 0),
  max: lastGoodGuess(question, question.max ?? LARGEST),
})
