// A quiz with all that was removed from it, and the rules for bringing that back.
import { newSeed } from '../../share/game-link'
import {
  isPhoto,
  MOST_QUESTIONS,
  NEW_QUESTION,
  NEW_QUIZ,
  type QuestionDraft,
  type QuizDraft,
} from './quiz-draft'

/** How long a deleted quiz, question or photo can be brought back. */
export const DAYS_KEPT = 30
const DAY = 24 * 60 * 60 * 1000

/** A question or a photo that can be brought back. */
export interface Removed {
  readonly id: string
  readonly kind: 'question' | 'photo'
  readonly at: number
  /** Where the question stood. */
  readonly index: number
  /** The question as it was, also when only its photo was removed. */
  readonly question: QuestionDraft
}

/** A quiz in this browser. */
export interface KeptQuiz {
  readonly draft: QuizDraft
  /** The latest first. */
  readonly removed: readonly Removed[]
  /** When it was last changed. */
  readonly at: number
  readonly deletedAt?: number
  /** Whether it is the copy that a tab with an older release wrote. */
  readonly isFromOldTab?: boolean
}

export const isExpired = (removedAt: number, now: number): boolean =>
  now - removedAt > DAYS_KEPT * DAY

/** Whether two values hold the same. Photos are never copied to find out. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false
  const names = Object.keys({ ...a, ...b }) as (keyof typeof a)[]
  return names.every((name) => isSame(a[name], b[name]))
}

const isUntouched = (question: QuestionDraft): boolean =>
  isSame(question, { ...NEW_QUESTION, id: question.id })

/** Whether nothing was ever typed in it. */
export const isEmpty = ({ draft, removed }: KeptQuiz): boolean =>
  !removed.length &&
  draft.questions.every(isUntouched) &&
  isSame(draft, { ...NEW_QUIZ, questions: draft.questions })

/** The question at `index`, or its photo, as an item that can be brought back. */
export function removedFrom(
  draft: QuizDraft,
  index: number,
  kind: Removed['kind'],
  at: number,
): Removed {
  return { id: newSeed(), kind, at, index, question: draft.questions[index]! }
}

/** Whether the draft has again what this item keeps. */
export function isBack(item: Removed, draft: QuizDraft): boolean {
  const kept = item.question
  const present = draft.questions.find(({ id }) => id === kept.id)
  return item.kind === 'photo' ? present?.picture === kept.picture : isSame(present, kept)
}

/** The quiz with a new draft. The questions and photos that this one lacks can be brought back. */
export function withDraft(quiz: KeptQuiz, draft: QuizDraft, now: number): KeptQuiz {
  const lost = quiz.draft.questions.flatMap((before, index) => {
    const after = draft.questions.find(({ id }) => id === before.id)
    if (!after) return isUntouched(before) ? [] : removedFrom(quiz.draft, index, 'question', now)
    const hasLostPhoto = isPhoto(before.picture) && after.picture !== before.picture
    return hasLostPhoto ? removedFrom(quiz.draft, index, 'photo', now) : []
  })
  const removed = [...lost, ...quiz.removed].filter((item) => !isBack(item, draft))
  return { draft, removed, at: now }
}

/** The quiz with this item deleted for good. */
export const without = (quiz: KeptQuiz, item: Removed): KeptQuiz => ({
  ...quiz,
  removed: quiz.removed.filter(({ id }) => id !== item.id),
})

/** A photo returns to its question. Anything else needs room for one more question. */
export const canBringBack = ({ questions }: QuizDraft, item: Removed): boolean =>
  questions.length < MOST_QUESTIONS ||
  (item.kind === 'photo' && questions.some(({ id }) => id === item.question.id))

/** The quiz with a removed item in its old place. A photo that it replaces can be brought back. */
export function bringBack(quiz: KeptQuiz, item: Removed, now: number): KeptQuiz {
  if (!canBringBack(quiz.draft, item)) return quiz
  const kept = item.question
  const questions = [...quiz.draft.questions]
  const index = questions.findIndex(({ id }) => id === kept.id)

  if (item.kind === 'photo' && index >= 0) {
    const present = questions[index]!
    const pictureAlt = present.pictureAlt || kept.pictureAlt
    questions[index] = { ...present, picture: kept.picture, pictureAlt }
  } else {
    // The id stays free for the question itself, if this is its photo or its other wording.
    const isItself = item.kind === 'question' && index < 0
    questions.splice(item.index, 0, isItself ? kept : { ...kept, id: newSeed() })
  }
  return withDraft(without(quiz, item), { ...quiz.draft, questions }, now)
}
