import type { QuizRoomState } from '@core/online/quiz/types'
import type { QuizSheet } from '@engine/modes/quiz/sheet'
import { useEffect, useState } from 'react'

interface LoadedSheet {
  readonly sheet: QuizSheet | null
  readonly hasFailed: boolean
  readonly reload: () => void
}

/** Fetches the sheet, and again when places may have changed. It is too large to fetch at each guess. */
export function useSheet({ look, questions }: QuizRoomState): LoadedSheet {
  const [sheet, setSheet] = useState<QuizSheet | null>(null)
  const [hasFailed, setFailed] = useState(false)
  const [reloads, setReloads] = useState(0)
  const answers = questions.map(({ stage, question }) => `${stage} ${question.secret}`).join()

  useEffect(() => {
    let isCurrent = true
    void look().then((loaded) => {
      if (!isCurrent) return
      setFailed(!loaded)
      if (loaded) setSheet(loaded)
    })
    return () => {
      isCurrent = false
    }
  }, [look, answers, reloads])
  return { sheet, hasFailed, reload: () => setReloads((count) => count + 1) }
}
