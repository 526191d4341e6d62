// A quiz that this tab has open: what storage last held, and the edits that it has not taken yet.
import type { KeptQuiz } from './kept-quiz'
import { applyEdit, type Edit } from './merge'
import type { Photos, RecordFault } from './quiz-records'
import { changeQuiz, loadQuiz, watchStorage, type Loaded } from './quiz-storage'
import { leaveEdits, takeEdits } from './unsaved-edits'

/** Why an address gives no quiz. */
export type OpenFault = RecordFault | 'missing' | 'unreadable'

export interface QuizState {
  /** `null` while it loads, and if it could not be opened. */
  readonly quiz: KeptQuiz | null
  readonly fault: OpenFault | null
  readonly saving: 'unchanged' | 'saving' | 'saved' | 'failed'
  readonly isDeleted: boolean
  /** Whether a tab of an older release has written another version of it. */
  readonly hasOldCopy: boolean
}

export interface QuizStore {
  readonly getState: () => QuizState
  readonly subscribe: (listener: () => void) => () => void
  /** Shows a change at once, and resolves when storage has taken or refused it. */
  readonly save: (after: KeptQuiz) => Promise<void>
  /** Reads storage again, and retries a write that failed. */
  readonly refresh: () => Promise<void>
}

// A store stays here while it has unsaved edits, so that they work until the page is closed.
const stores = new Map<string, QuizStore>()
let hasAskedToPersist = false

function askToPersist(): void {
  if (hasAskedToPersist) return
  hasAskedToPersist = true
  // Plain HTTP has no `navigator.storage`. A refusal changes nothing for the maker.
  navigator.storage?.persist().catch(() => false)
}

function createQuizStore(id: string): QuizStore {
  const listeners = new Set<() => void>()
  const photos: Photos = new Map()
  const edits: Edit[] = []
  let editsInTransaction = 0
  let lastTask = Promise.resolve()
  let state: QuizState = {
    quiz: null,
    fault: null,
    saving: 'unchanged',
    isDeleted: false,
    hasOldCopy: false,
  }

  function set(change: Partial<QuizState>): void {
    state = { ...state, ...change }
    listeners.forEach((listener) => listener())
  }

  function show({ found, hasOldCopy }: Loaded): void {
    const stored = typeof found === 'string' ? null : found
    const quiz = edits.reduce(applyEdit, stored)
    if (quiz) set({ quiz, fault: null, isDeleted: !!quiz.deletedAt, hasOldCopy })
    // A quiz that is on screen stays there, so that it can still be saved to a file.
    else if (state.quiz) set({ isDeleted: found === 'missing' })
    else set({ fault: found as OpenFault })
  }

  async function read(): Promise<void> {
    const loaded = await loadQuiz(id, photos).catch(() => null)
    if (!loaded) return set({ fault: state.quiz ? null : 'unreadable' })
    if (loaded.found === 'damaged' || loaded.found === 'newer') {
      return set({ fault: state.quiz ? null : loaded.found })
    }
    edits.unshift(...takeEdits(id, photos))
    guardEdits()
    show(loaded)
  }

  async function write(): Promise<void> {
    if (!edits.length) return
    const sent = [...edits]
    editsInTransaction = sent.length
    const merge = (stored: KeptQuiz | null): KeptQuiz | null => sent.reduce(applyEdit, stored)
    const loaded = await changeQuiz(id, merge, photos).catch(() => null)
    editsInTransaction = 0
    if (!loaded || typeof loaded.found === 'string') return set({ saving: 'failed' })

    edits.splice(0, sent.length)
    guardEdits()
    show(loaded)
    set({ saving: edits.length ? 'saving' : 'saved' })
  }

  const leave = (): void => leaveEdits(id, edits, photos)

  function confirmLeaving(event: Event): void {
    if (state.saving === 'failed') event.preventDefault()
  }

  /** While there are unsaved edits, they outlast the screen and the page. */
  function guardEdits(): void {
    const listen = edits.length ? addEventListener : removeEventListener
    listen('pagehide', leave)
    listen('beforeunload', confirmLeaving)
    if (edits.length || listeners.size) stores.set(id, store)
    else stores.delete(id)
  }

  /** Runs one task at a time, so that an earlier read never replaces a later write on screen. */
  const inTurn = (task: () => Promise<void>): Promise<void> => (lastTask = lastTask.then(task))

  const store: QuizStore = {
    getState: () => state,

    subscribe(listener) {
      listeners.add(listener)
      guardEdits()
      const stopWatching = watchStorage(store.refresh)
      void store.refresh()
      return () => {
        stopWatching()
        listeners.delete(listener)
        guardEdits()
      }
    },

    save(after) {
      // Keys that come faster than storage writes are joined into one edit.
      const isWaiting = edits.length > editsInTransaction && edits.at(-1)!.after === state.quiz
      const waiting = isWaiting ? edits.pop() : undefined
      edits.push({ before: waiting?.before ?? state.quiz ?? after, after })
      guardEdits()
      set({
        quiz: after,
        isDeleted: false,
        saving: state.saving === 'failed' ? 'failed' : 'saving',
      })
      askToPersist()
      return inTurn(write)
    },

    refresh: () => inTurn(() => read().then(write)),
  }
  return store
}

/** The store of the quiz with this id. */
export const quizStore = (id: string): QuizStore => stores.get(id) ?? createQuizStore(id)
