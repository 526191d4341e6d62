import type { Question } from '@engine/quiz'
import { quizRoomLabels, type QuizRoomLabels } from '../../language/labels/quiz-room'
import { createWords, createWriting, type Words } from '../../language/words'

export type QuizRoomWords = Words<QuizRoomLabels>

/** The room's words, with numbers written as this question's amount. */
export function wordsFor(
  { amount }: Pick<Question, 'amount'>,
  { locale, given }: QuizRoomWords,
): QuizRoomWords {
  const writing = createWriting({ locale, amount }, !!given)
  return createWords<QuizRoomLabels>(quizRoomLabels, { labels: given }, writing)
}
