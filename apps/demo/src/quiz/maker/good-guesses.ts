import { scoreGuess, type NumberRange, type Scoring } from 'react-guess-game/engine'
import { aroundAnswer } from '../../puzzle/around-answer'
import { LARGEST } from '../numbers/read-written'

/** The guesses that score 50 points or more. */
export function goodGuesses(question: Scoring): NumberRange {
  const { secret, min = 0, max = LARGEST } = question
  return aroundAnswer(secret, { min, max }, (guess) => scoreGuess(guess, question) >= 50)
}
