import { useEffect, useRef, useState } from 'react'
import { newSeed } from '../../share/game-link'
import { goTo } from '../../shell/history'
import { NEW_QUIZ, type QuizDraft } from './quiz-draft'
import { keepQuiz, loadQuiz } from './quiz-storage'

/** Changes the latest draft, which may be newer than the one on screen. */
export type UpdateDraft = (change: (draft: QuizDraft) => QuizDraft) => void

interface KeptQuizState {
  /** `null` while it loads. An unknown id gives a blank one. */
  readonly draft: QuizDraft | null
  readonly saving: 'unchanged' | 'saving' | 'saved' | 'failed'
  readonly update: UpdateDraft
}

// Drafts that storage has not taken, so that they still work until the page is closed.
const unsaved = new Map<string, QuizDraft>()

/** Resolves to whether storage took it. */
async function save(id: string, draft: QuizDraft): Promise<boolean> {
  unsaved.set(id, draft)
  try {
    await keepQuiz(id, draft)
    if (unsaved.get(id) === draft) unsaved.delete(id)
    return true
  } catch {
    return false
  }
}

/** Opens the maker on a new quiz, which is blank unless a draft is given. */
export async function makeQuiz(draft?: QuizDraft): Promise<void> {
  const id = newSeed()
  if (draft) await save(id, draft)
  goTo(`/quiz/make/${id}`)
}

/** A quiz of this browser, which is saved at each change. */
export function useKeptQuiz(id: string): KeptQuizState {
  const [stored, setStored] = useState(unsaved.get(id) ?? null)
  const [saving, setSaving] = useState<KeptQuizState['saving']>(stored ? 'failed' : 'unchanged')
  const latest = useRef(stored)

  useEffect(() => {
    function show(loaded: QuizDraft | null): void {
      latest.current ??= loaded ?? NEW_QUIZ
      setStored(latest.current)
    }
    loadQuiz(id).then(show, () => show(null))
  }, [id])

  const update: UpdateDraft = (change) => {
    const next = change(latest.current!)
    latest.current = next
    setStored(next)
    setSaving((last) => (last === 'failed' ? last : 'saving'))
    void save(id, next).then((isSaved) => {
      if (latest.current === next) setSaving(isSaved ? 'saved' : 'failed')
    })
  }

  return { draft: stored, saving, update }
}
