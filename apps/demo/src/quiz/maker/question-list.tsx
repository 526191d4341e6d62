import { useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { useWords } from '../../words/language'
import { MOST_QUESTIONS, NEW_QUESTION, type QuestionDraft } from '../kept/quiz-draft'
import { QuestionFields } from './question-fields'
import { QuestionPreview } from './question-preview'
import type { QuestionReading } from './read-question'

interface QuestionListProps {
  drafts: readonly QuestionDraft[]
  readings: readonly QuestionReading[]
  /** Until the maker tries to use the quiz, wording that is still empty is no mistake. */
  showsEveryProblem: boolean
  onChange: (change: (drafts: QuestionDraft[]) => QuestionDraft[]) => void
}

/** A copy of the list, in which `items` take the place of `count` items from `index` on. */
function spliced<Item>(
  list: readonly Item[],
  index: number,
  count: number,
  ...items: Item[]
): Item[] {
  return [...list.slice(0, index), ...items, ...list.slice(index + count)]
}

/** Every question of a quiz, with buttons that add, move and remove them. */
export function QuestionList(props: QuestionListProps): ReactElement {
  const { drafts, readings, showsEveryProblem, onChange } = props
  const words = useWords().site.quizMaker
  const list = useRef<HTMLDivElement>(null)
  const [removed, setRemoved] = useState<{ index: number; draft: QuestionDraft } | null>(null)
  const hasRoom = drafts.length < MOST_QUESTIONS

  /** Changes the list, and then focuses a control of the question at `index`. */
  function rearrange(next: QuestionDraft[], index: number, control = 'textarea'): void {
    flushSync(() => {
      setRemoved(null)
      onChange(() => next)
    })
    list.current!.querySelectorAll('fieldset')[index]?.querySelector<HTMLElement>(control)?.focus()
  }

  const insert = (index: number, draft: QuestionDraft): void =>
    rearrange(spliced(drafts, index, 0, draft), index)

  const moveUp = (index: number): void =>
    rearrange(
      spliced(drafts, index - 1, 2, drafts[index]!, drafts[index - 1]!),
      index - 1,
      index > 1 ? '.move-up' : 'textarea',
    )

  function remove(index: number): void {
    flushSync(() => {
      setRemoved({ index, draft: drafts[index]! })
      onChange((all) => spliced(all, index, 1))
    })
    list.current!.querySelector<HTMLElement>('.undo')!.focus()
  }

  const undoAt = (index: number): ReactElement | false =>
    removed?.index === index &&
    hasRoom && (
      <button
        key="undo"
        type="button"
        className="button undo"
        onClick={() => insert(index, removed.draft)}
      >
        {words.bringBack(index + 1)}
      </button>
    )

  const cardAt = (index: number): ReactElement => {
    const draft = drafts[index]!
    const { question, problems } = readings[index]!
    const hidesWording = !showsEveryProblem && !draft.question.trim()
    return (
      <fieldset key={index} className="question-card">
        <legend>{words.question(index + 1)}</legend>
        <div className="columns">
          <QuestionFields
            draft={draft}
            problems={hidesWording ? { ...problems, question: undefined } : problems}
            onChange={(entries) =>
              onChange((all) => spliced(all, index, 1, { ...all[index]!, ...entries }))
            }
          />
          {question && <QuestionPreview question={question} />}
        </div>
        {drafts.length > 1 && (
          <div className="buttons">
            {index > 0 && (
              <button type="button" className="bare move-up" onClick={() => moveUp(index)}>
                {words.moveUp}
              </button>
            )}
            <button type="button" className="bare" onClick={() => remove(index)}>
              {words.remove}
            </button>
          </div>
        )}
      </fieldset>
    )
  }

  return (
    <div ref={list} className="settings">
      {[...drafts.flatMap((_, index) => [undoAt(index), cardAt(index)]), undoAt(drafts.length)]}
      {hasRoom && (
        <button
          type="button"
          className="button"
          onClick={() => insert(drafts.length, NEW_QUESTION)}
        >
          {words.add}
        </button>
      )}
    </div>
  )
}
