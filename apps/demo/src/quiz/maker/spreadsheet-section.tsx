import { useState, type ReactElement } from 'react'
import type { Question } from 'react-guess-game/engine'
import { focusAfter } from '../../shell/focus-after'
import { Fold } from '../../shell/fold'
import { useWords } from '../../words/language'
import { isBlank, MOST_QUESTIONS, writeQuizDraft } from '../kept/quiz-draft'
import type { QuestionDraft, QuizDraft } from '../kept/quiz-draft'
import { SpreadsheetImport } from '../spreadsheet/spreadsheet-import'

interface SpreadsheetSectionProps {
  draft: QuizDraft
  onChange: (questions: QuestionDraft[]) => void
}

/** Adds a spreadsheet's rows after the questions that the quiz has. */
export function SpreadsheetSection({ draft, onChange }: SpreadsheetSectionProps): ReactElement {
  const { site, locale } = useWords()
  const [uses, setUses] = useState(0)
  const [refusedCount, setRefusedCount] = useState<number | null>(null)

  function add(questions: Question[]): void {
    const added = writeQuizDraft({ questions }, locale)
    const all = [...draft.questions.filter((each) => !isBlank(each)), ...added.questions]
    if (all.length > MOST_QUESTIONS) return setRefusedCount(all.length)
    focusAfter(() => {
      setRefusedCount(null)
      setUses(uses + 1)
      onChange(all)
    }, '.question-card textarea')
  }

  // The key empties and folds it after each use.
  return (
    <Fold key={uses} title={site.quizMaker.fromSpreadsheet}>
      <SpreadsheetImport onUse={add} />
      <p role="alert" className="problem">
        {refusedCount && site.quizMaker.tooMany(refusedCount, MOST_QUESTIONS)}
      </p>
    </Fold>
  )
}
