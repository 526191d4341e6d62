import { assertValid } from '@engine/assert'
import { assertNoFault } from '@engine/puzzle'
import { checkQuiz, rangeOf, type Question } from '@engine/quiz'
import { contains } from '@engine/range'
import { scoreGuess } from '@engine/scoring'
import { hashOf } from '@engine/secret'
import { firstEvent, newEvent, refusal, type GameEvent } from '../event'
import { readInput } from '../read-input'
import { newId } from '../round/round-state'
import { keepSaved } from '../saved-game'
import { optionalKey } from '../storage'
import { createStore, type GameStore } from '../store'
import type { QuizActions, QuizOptions, QuizResult, Score } from './types'

/** The part of a quiz that outlives a reload. */
interface Progress {
  /** Empty until the first guess or restart. */
  readonly id: string
  readonly guesses: readonly number[]
  /** How many questions the player has moved on from. */
  readonly passed: number
}

export interface QuizState extends Progress {
  readonly event: GameEvent
}

/** Version 1 of a saved quiz. docs/storage.md describes it. */
interface SavedQuiz extends Progress {
  readonly version: 1
  readonly quiz: number
}

/** What tells one quiz from another. Saves hold its hash, so it may never change. */
function identityOf(questions: readonly Question[]): string {
  const answers = questions.map(({ secret, amount }) => [secret, amount?.decimals ?? 0])
  // Several answers in the same order are the same quiz, even if it is reworded or translated.
  return JSON.stringify(questions.length > 1 ? answers : [answers, questions[0]!.question])
}

/** Checks the options. Those with another key are another quiz, which needs another store. */
export function quizKey(options: QuizOptions): string {
  assertValid(options, 'options', options, 'an object with questions')
  const fault = checkQuiz(options)
  const faultyIndex = Number(fault?.field.split('.')[1])
  assertNoFault(fault, options.questions?.[faultyIndex]?.amount)
  options.questions.forEach(({ secret }, index) => {
    assertValid(secret !== undefined, `questions.${index}.secret`, secret, 'given outside a room')
  })
  return JSON.stringify([optionalKey(options.storageKey), identityOf(options.questions)])
}

export function resultOf({ id, guesses }: Progress, questions: readonly Question[]): QuizResult {
  const scores = guesses.map((guess, index): Score => {
    const secret = questions[index]!.secret!
    const points = scoreGuess(guess, { ...questions[index], secret })
    return { guess, secret, distance: Math.abs(guess - secret), points }
  })
  return { id, points: scores.reduce((sum, { points }) => sum + points, 0), scores }
}

function isSound({ id, guesses, passed }: Progress, count: number): boolean {
  const isPassedRight = contains(
    { min: Math.max(0, guesses.length - 1), max: guesses.length },
    passed,
  )
  return (
    typeof id === 'string' &&
    guesses.length <= count &&
    guesses.every(Number.isSafeInteger) &&
    isPassedRight
  )
}

export function createQuizStore(
  options: QuizOptions,
  latest: () => QuizOptions = () => options,
  isFirst = true,
): GameStore<QuizState, QuizActions> {
  const count = options.questions.length
  const quiz = hashOf(identityOf(options.questions))
  const key = optionalKey(options.storageKey)
  const initial: QuizState = { id: '', guesses: [], passed: 0, event: firstEvent(isFirst) }
  const store = createStore(initial)

  function restore(saved: SavedQuiz, isOpening: boolean): void {
    if (saved.version !== 1 || saved.quiz !== quiz || !isSound(saved, count)) return
    const { id, guesses, passed } = saved
    // The event clears the field, whose text may be for a question that another tab has answered.
    store.set({ id, guesses, passed, event: isOpening ? initial.event : newEvent('turn') })
  }

  const { get, subscribe, readingFirst } = keepSaved<QuizState, SavedQuiz>(
    store,
    key === null
      ? null
      : {
          key: `gg-quiz:${key}`,
          hasBegun: ({ id }) => !!id,
          makeSaves: ({ id, guesses, passed }) => [
            id ? { version: 1, quiz, id, guesses, passed } : null,
          ],
          restore,
        },
  )

  const { guess, ...others } = readingFirst({
    guess(input: string | number, shown: number): void {
      const { id, guesses, passed } = get()
      if (guesses.length > passed || passed === count || passed !== shown) return
      const { questions, locale } = latest()
      const question = questions[passed]!
      const read = readInput(input, rangeOf(question), { locale, amount: question.amount })
      if (typeof read === 'string')
        return store.set({ event: refusal({ field: 'guess', code: read }) })
      store.set({ id: id || newId(), guesses: [...guesses, read], event: newEvent('turn') })
    },
    next(): void {
      const { guesses, passed } = get()
      if (guesses.length === passed) return
      store.set({ passed: passed + 1, event: newEvent('turn') })
      const { onEnd, questions } = latest()
      if (passed + 1 === count) onEnd?.(resultOf(get(), questions))
    },
    restart(): void {
      store.set({ id: newId(), guesses: [], passed: 0, event: newEvent('restart') })
    },
  })

  // A guess is for the question on show, even if the save says that another tab has gone further.
  const actions: QuizActions = { ...others, guess: (input) => guess(input, get().passed) }
  return { initial, get, subscribe, actions }
}
