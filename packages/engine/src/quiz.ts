import type { Amount } from './amount'
import type { Distance } from './closeness'
import { checkPuzzle, DISTANCE, textUpTo, TRUE_OR_FALSE } from './puzzle'
import type { Check, Picture, PuzzleFault } from './puzzle'
import { WIDEST, type NumberRange } from './range'

/** One question of a quiz. Everybody gives one guess, and the closest wins. */
export interface Question {
  /** In at most 200 characters. */
  readonly question: string
  /** The answer. In a room it may come later. */
  readonly secret?: number | undefined
  /**
   * The lowest guess allowed. A bound that was not given is never shown.
   * @defaultValue 0
   */
  readonly min?: number | undefined
  /**
   * The highest guess allowed.
   * @defaultValue 1,000,000,000
   */
  readonly max?: number | undefined
  readonly amount?: Amount | undefined
  readonly picture?: Picture | undefined
  /** Shown with the answer and never before, in at most 1,000 characters. */
  readonly explanation?: string | undefined
  /** Closest without going over: a guess above the secret gets no place and no points. */
  readonly overLoses?: boolean | undefined
  /**
   * How far off a guess must be to score nothing.
   * @defaultValue half of `max − min` if both are given, and otherwise the size of the secret
   */
  readonly zeroAt?: Distance | undefined
}

/** A list of questions, as plain JSON. A contest is a quiz of one. */
export interface Quiz {
  /** In at most 200 characters. */
  readonly title?: string | undefined
  /** From 1 to 50. */
  readonly questions: readonly Question[]
}

const MOST_QUESTIONS = 50
const LONGEST_TITLE = 200
export const LONGEST_EXPLANATION = 1000

/** The guesses that a question allows. */
export const rangeOf = ({ min = 0, max = WIDEST.max }: Partial<Question>): NumberRange => ({
  min,
  max,
})

/** The question as it is asked, with nothing that gives its answer away. */
export function withoutAnswer(given: Question): Question {
  const { question, min, max, amount, picture, overLoses, zeroAt } = given
  return { question, min, max, amount, picture, overLoses, zeroAt }
}

export function checkOptional(field: string, value: unknown, check: Check): PuzzleFault | null {
  const [isRight, mustBe] = check
  return value === undefined || isRight(value) ? null : { field, value, mustBe }
}

export function checkQuestion(given: Question): PuzzleFault | null {
  const { question, secret, amount, picture, explanation, overLoses, zeroAt } = given
  if (typeof question !== 'string' || !question.trim()) {
    return { field: 'question', value: question, mustBe: 'text that is not empty' }
  }
  return (
    checkPuzzle({ question, secret, amount, picture, ...rangeOf(given) }) ??
    checkOptional('explanation', explanation, textUpTo(LONGEST_EXPLANATION)) ??
    checkOptional('overLoses', overLoses, TRUE_OR_FALSE) ??
    checkOptional('zeroAt', zeroAt, DISTANCE)
  )
}

/** The first thing that is wrong with a quiz, or `null`. Its `field` is such as `'questions.2.max'`. */
export function checkQuiz({ title, questions }: Quiz): PuzzleFault | null {
  const count = Array.isArray(questions) ? questions.length : undefined
  if (!count || count > MOST_QUESTIONS) {
    const mustBe = `a list of 1 to ${MOST_QUESTIONS} questions`
    return {
      field: 'questions',
      value: count === undefined ? questions : `a list of ${count}`,
      mustBe,
    }
  }
  for (const [index, question] of questions.entries()) {
    const field = `questions.${index}`
    if (!question || typeof question !== 'object') {
      return { field, value: question, mustBe: 'an object' }
    }
    const fault = checkQuestion(question)
    if (fault) return { ...fault, field: `${field}.${fault.field}` }
  }
  return checkOptional('title', title, textUpTo(LONGEST_TITLE))
}
