// Quizzes are kept in IndexedDB, since a few photos would fill `localStorage`.
import { createStore, del, entries, get, set, type UseStore } from 'idb-keyval'
import { reviveQuizDraft, type QuizDraft } from './quiz-draft'

interface Stored {
  readonly version: number
  readonly at: number
  readonly draft: QuizDraft
}

/** A quiz in this browser. */
export interface KeptQuiz {
  readonly id: string
  /** When it was last changed. */
  readonly at: number
  readonly draft: QuizDraft
}

let store: UseStore | undefined
const quizzes = (): UseStore => (store ??= createStore('gg-demo', 'quizzes'))

const draftIn = (stored: Stored | undefined): QuizDraft | null =>
  stored?.version === 1 ? reviveQuizDraft(stored.draft) : null

/** The latest first. Each of these functions rejects if storage is blocked or full. */
export async function listQuizzes(): Promise<KeptQuiz[]> {
  const all = await entries<string, Stored>(quizzes())
  const kept = all.flatMap(([id, stored]) => {
    const draft = draftIn(stored)
    return draft ? { id, at: stored.at, draft } : []
  })
  return kept.sort((a, b) => b.at - a.at)
}

export const loadQuiz = async (id: string): Promise<QuizDraft | null> =>
  draftIn(await get<Stored>(id, quizzes()))

export const keepQuiz = async (id: string, draft: QuizDraft): Promise<void> =>
  set(id, { version: 1, at: Date.now(), draft }, quizzes())

export const dropQuiz = async (id: string): Promise<void> => del(id, quizzes())
