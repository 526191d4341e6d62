import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react'
import { Checkbox } from '../shell/checkbox'
import { Field } from '../shell/field'
import { useWords } from '../words/language'
import { hasOwnDecimals, type Draft } from './draft'
import { Choices, KindFields } from './kind-fields'
import type { PuzzleFormState } from './use-puzzle-form'

interface PuzzleFormProps {
  /** What `usePuzzleForm` returns. */
  form: PuzzleFormState
  /** A class may be looking, so the answer is masked. An empty one is no mistake. */
  isForClass?: boolean
  /** Whether the note at the answer says that it may be left empty. */
  isAnswerOptional?: boolean
  /** Goes just below the answer. */
  children?: ReactNode
}

type TextEntry = Exclude<keyof Draft, 'kind'>

/** The fields that make a puzzle. It has no button, so a screen can put it in a form of its own. */
export function PuzzleForm({
  form,
  isForClass,
  isAnswerOptional,
  children,
}: PuzzleFormProps): ReactElement {
  const words = useWords().site.puzzleForm
  const { draft, setDraft, problems } = form
  const [wasAnswerVisited, setAnswerVisited] = useState(false)
  const [isMasked, setMasked] = useState(!!isForClass)
  const [hadCloseness] = useState(!!(draft.win || draft.hot || draft.warm))
  const [hadExtras] = useState(!!(draft.suffix || draft.picture))
  const lacksAnswer = !isForClass && wasAnswerVisited && !draft.secret.trim()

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
          className={isMasked ? 'masked' : undefined}
          required={!isForClass}
          note={isAnswerOptional ? words.optionalAnswer : undefined}
          problem={lacksAnswer ? words.noAnswer : problems.secret}
          onBlur={() => setAnswerVisited(true)}
        />
        <Field {...entry('maxGuesses')} inputMode="numeric" note={words.guessesNote} />
      </div>
      {children}
      {isForClass && (
        <Checkbox
          label={words.showAnswer}
          checked={!isMasked}
          onChange={() => setMasked(!isMasked)}
        />
      )}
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
      <details open={hadExtras}>
        <summary>{words.extras}</summary>
        <div className="settings">
          <Field {...entry('picture')} inputMode="url" note={words.pictureNote} />
          <Field {...entry('pictureAlt')} dir="auto" note={words.pictureAltNote} />
          <Field {...entry('suffix')} dir="auto" note={words.suffixNote} />
          {draft.kind === 'number' && hasOwnDecimals(draft) && (
            <Choices list="decimals" form={form} />
          )}
        </div>
      </details>
    </div>
  )
}
