export type { QuizLabels } from '@core/language/labels/quiz'
export type { SpreadLabels } from '@core/language/labels/spread'
export { keypadFor, previewGuess, type Keypad } from '@core/quiz/guess-field'
export type { QuizGame, QuizOptions, QuizResult, Score } from '@core/quiz/types'
export type { Question, Quiz } from '@engine/quiz'

export { GuessQuiz, type GuessQuizProps } from './guess-quiz/guess-quiz'
export { GuessSpread, type GuessSpreadProps } from './guess-spread/guess-spread'
export { useQuiz } from './use-quiz'
