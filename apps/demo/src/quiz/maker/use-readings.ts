import { useMemo } from 'react'
import { useWords } from '../../words/language'
import type { QuestionDraft } from '../kept/quiz-draft'
import { readQuestion, type QuestionReading } from './read-question'

/** Reads each question once for each change to it, so that typing stays quick in a quiz of fifty. */
export function useReadings(drafts: readonly QuestionDraft[]): QuestionReading[] {
  const words = useWords()
  const read = useMemo(() => {
    const readings = new WeakMap<QuestionDraft, QuestionReading>()
    return (draft: QuestionDraft): QuestionReading => {
      if (!readings.has(draft)) readings.set(draft, readQuestion(draft, words))
      return readings.get(draft)!
    }
  }, [words])
  return drafts.map(read)
}
