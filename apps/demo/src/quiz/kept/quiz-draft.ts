// Format 1 of docs/storage.md. People keep these in their browsers and in files.
import type { Question, Quiz } from 'react-guess-game/engine'
import { writeAmount } from 'react-guess-game/engine'
import { swapMarks, type DecimalMark } from '../../puzzle/decimal-mark'
import { unitName } from '../numbers/read-unit'

/** As many as the engine allows. */
export const MOST_QUESTIONS = 50

/** One question before anything is typed. */
export const NEW_QUESTION = {
  question: '',
  answer: '',
  lowest: '',
  highest: '',
  unit: '',
  /** Only for an answer that is given later. */
  decimals: '0',
  zeroAt: '',
  overLoses: false,
  explanation: '',
  /** An `https` address, or a photo as a `data:` address. */
  picture: '',
  pictureAlt: '',
}

/** One question's entries as they were typed, right or wrong. */
export type QuestionDraft = typeof NEW_QUESTION

/** The maker's entries before anything is typed. */
export const NEW_QUIZ = {
  title: '',
  questions: [NEW_QUESTION],
  decimalMark: '.' as DecimalMark,
  /** Empty until it is chosen. */
  pace: '' as '' | 'live' | 'own',
  closes: '',
  ask: '',
  askOptional: false,
}

/** The maker's entries as they were typed, right or wrong. */
export type QuizDraft = typeof NEW_QUIZ

export const isPhoto = (address: string): boolean => address.startsWith('data:image/')

export const isBlank = ({ question, answer, picture }: QuestionDraft): boolean =>
  !(question + answer + picture).trim()

/** What a list or a file calls the quiz. It is empty if nothing is typed yet. */
export const nameOf = ({ title, questions }: QuizDraft): string =>
  title.trim() || questions[0]!.question.trim()

/** The given members of `blank`, or `null` if one has another type. */
function filledIn<Entries extends object>(blank: Entries, given: Entries): Entries | null {
  const names = Object.keys(blank) as (keyof Entries)[]
  const entries = Object.fromEntries(names.map((name) => [name, given?.[name] ?? blank[name]]))
  const filled = entries as Entries
  return names.every((name) => typeof filled[name] === typeof blank[name]) ? filled : null
}

/** A draft from storage or a file, if the maker can show it. */
export function reviveQuizDraft(stored: QuizDraft): QuizDraft | null {
  const draft = filledIn(NEW_QUIZ, stored)
  if (!draft || !Array.isArray(stored?.questions)) return null
  const questions = draft.questions.flatMap((each) => filledIn(NEW_QUESTION, each) ?? [])
  const isSound =
    questions.length === draft.questions.length &&
    questions.length > 0 &&
    questions.length <= MOST_QUESTIONS &&
    questions.every(({ decimals }) => /^[0-3]$/.test(decimals)) &&
    ['.', ','].includes(draft.decimalMark) &&
    ['', 'live', 'own'].includes(draft.pace)
  return isSound ? { ...draft, questions } : null
}

function withMarksSwapped(draft: QuestionDraft): QuestionDraft {
  const { answer, lowest, highest, zeroAt } = draft
  return {
    ...draft,
    answer: swapMarks(answer),
    lowest: swapMarks(lowest),
    highest: swapMarks(highest),
    zeroAt: swapMarks(zeroAt),
  }
}

/** The draft for somebody who writes decimals with this mark. Each number keeps its value. */
export function withDecimalMark(draft: QuizDraft, decimalMark: DecimalMark): QuizDraft {
  if (draft.decimalMark === decimalMark) return draft
  return { ...draft, decimalMark, questions: draft.questions.map(withMarksSwapped) }
}

function writeQuestion(given: Question, locale: string): QuestionDraft {
  const { question, secret, min, max, amount = {}, explanation = '', picture } = given
  const { decimals = 0, grouping, currency, unit, suffix } = amount
  // The unit's field holds one name, so beside a currency the suffix stays with each number.
  const written = { decimals, grouping, suffix: currency && suffix }
  const write = (value: number | undefined): string =>
    value === undefined ? '' : writeAmount(value, 'en', written)
  return {
    ...NEW_QUESTION,
    question,
    answer: write(secret),
    lowest: write(min),
    highest: write(max),
    unit: currency ?? suffix ?? unitName(unit, locale) ?? '',
    decimals: String(decimals),
    explanation,
    picture: picture?.src ?? '',
    pictureAlt: picture?.alt ?? '',
  }
}

/** The entries for a ready quiz, or for the rows of a spreadsheet. */
export const writeQuizDraft = ({ title = '', questions }: Quiz, locale: string): QuizDraft => ({
  ...NEW_QUIZ,
  title,
  questions: questions.map((question) => writeQuestion(question, locale)),
})
