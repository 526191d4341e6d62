import { withEntryWords, type EntryWords } from '../entry-words'
import type { OwnQuizLabels } from '../labels/quiz'
import { arQuiz } from './ar'
import { esQuiz } from './es'
import { frQuiz } from './fr'

const QUIZ_WORDS: EntryWords<OwnQuizLabels> = { es: esQuiz, fr: frQuiz, ar: arQuiz }

/** A site's labels, with the quiz's words in their language added. */
export const withQuizWords = <Given extends object>(labels: Given | undefined): Given | undefined =>
  withEntryWords(QUIZ_WORDS, labels)
