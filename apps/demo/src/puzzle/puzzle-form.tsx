import { useState, type ComponentProps, type ReactElement } from 'react'
import { Field } from '../shell/field'
import { useWords } from '../words/language'
import type { Draft } from './draft'
import { KindFields } from './kind-fields'
import type { PuzzleFormState } from './use-puzzle-form'

interface PuzzleFormProps {
  /** What `usePuzzleForm` returns. */
  form: PuzzleFormState
  /** Says that an empty answer lets the game pick one, instead of asking for it. */
  isAnswerOptional?: boolean
}

type TextEntry = Exclude<keyof Draft, 'kind'>

/** The fields that make a puzzle. It has no button, so a screen can put it in a form of its own. */
export function PuzzleForm({ form, isAnswerOptional }: PuzzleFormProps): ReactElement {
  const words = useWords().site.puzzleForm
  const { draft, setDraft, problems } = form
  const [wasAnswerSeen, setAnswerSeen] = useState(false)
  const [hadCloseness] = useState(!!(draft.win || draft.hot || draft.warm))
  const lacksAnswer = !isAnswerOptional && wasAnswerSeen && !draft.secret.trim()

  // The numbers get no `inputMode`, since a phone's number pad may lack the minus and the percent.
  const entry = (name: TextEntry): ComponentProps<typeof Field> => ({
    name,
    label: words[name],
    value: draft[name],
    problem: problems[name],
    dir: 'ltr',
    onChange: ({ target }) => setDraft({ ...draft, [name]: target.value }),
  })

  return (
    <div className="settings">
      <Field {...entry('question')} as="textarea" dir="auto" note={words.questionNote} />
      <KindFields form={form} />
      <div className="pair">
        <Field {...entry('min')} />
        <Field {...entry('max')} />
      </div>
      <div className="pair">
        <Field
          {...entry('secret')}
          required={!isAnswerOptional}
          note={isAnswerOptional ? words.optionalAnswer : undefined}
          problem={lacksAnswer ? words.noAnswer : problems.secret}
          onBlur={() => setAnswerSeen(true)}
        />
        <Field {...entry('maxGuesses')} inputMode="numeric" note={words.guessesNote} />
      </div>
      <details open={hadCloseness}>
        <summary>{words.closeness}</summary>
        <div className="settings">
          <p className="muted">{words.closenessNote}</p>
          <Field {...entry('win')} />
          <div className="pair">
            <Field {...entry('hot')} />
            <Field {...entry('warm')} />
          </div>
        </div>
      </details>
    </div>
  )
}
