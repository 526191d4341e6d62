export type { QuizLabels } from '@core/language/labels/quiz'
export type { QuizGame, QuizOptions, QuizResult, Score } from '@core/quiz/types'
export type { Question, Quiz } from '@engine/quiz'

export { GuessQuiz, type GuessQuizProps } from './guess-quiz/guess-quiz'
export { useQuiz } from './use-quiz'
