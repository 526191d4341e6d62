import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react'
import { parseWhole, writeAmount } from 'react-guess-game/engine'
import { Checkbox } from '../shell/checkbox'
import { Field } from '../shell/field'
import { Fold } from '../shell/fold'
import { useWords } from '../words/language'
import { amountOf, hasOwnDecimals, type Draft } from './draft'
import { Choices, KindFields } from './kind-fields'
import type { PuzzleFormState } from './use-puzzle-form'
import { WinningGuesses } from './winning-guesses'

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

type TextEntry = Exclude<keyof Draft, 'kind' | 'restartable' | 'locale'>

/** The fields that make a puzzle. It has no button, so a screen can put it in a form of its own. */
export function PuzzleForm({
  form,
  isForClass,
  isAnswerOptional,
  children,
}: PuzzleFormProps): ReactElement {
  const { site, locale } = useWords()
  const words = site.puzzleForm
  const { draft, setDraft, problems, puzzle } = form
  const [wasAnswerVisited, setAnswerVisited] = useState(false)
  const [isMasked, setMasked] = useState(!!isForClass)
  const lacksAnswer = !isForClass && wasAnswerVisited && !draft.secret.trim()

  function answerNote(): string | undefined {
    // Read apart from the puzzle, since a misread answer is often out of range too.
    const amount = amountOf({ ...draft, suffix: problems.suffix ? '' : draft.suffix })
    const answer = parseWhole(draft.secret, locale, amount)
    if (isMasked || !answer.ok) return isAnswerOptional ? words.optionalAnswer : undefined
    if (/^\d+$/.test(draft.secret.trim())) return undefined
    // With no grouping, since "2,350" is the very thing that has two readings.
    return words.readAs(writeAmount(answer.value, locale, { ...amount, grouping: false }))
  }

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
          note={answerNote()}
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
      <Fold
        title={words.closeness}
        startsOpen={!!(draft.win || draft.hot || draft.warm)}
        needsAttention={!!(problems.win ?? problems.hot ?? problems.warm)}
      >
        <p className="muted">{words.closenessNote}</p>
        <Field {...entry('win')} />
        <div aria-live="polite">
          {puzzle && <WinningGuesses puzzle={puzzle} isMasked={isMasked} />}
        </div>
        <div className="pair">
          <Field {...entry('hot')} />
          <Field {...entry('warm')} />
        </div>
      </Fold>
      <Fold
        title={words.extras}
        startsOpen={!!(draft.suffix || draft.picture)}
        needsAttention={!!(problems.picture ?? problems.pictureAlt ?? problems.suffix)}
      >
        <Field {...entry('picture')} inputMode="url" note={words.pictureNote} />
        <Field {...entry('pictureAlt')} dir="auto" note={words.pictureAltNote} />
        <Field {...entry('suffix')} dir="auto" note={words.suffixNote} />
        {draft.kind === 'number' && hasOwnDecimals(draft) && (
          <Choices list="decimals" form={form} />
        )}
      </Fold>
    </div>
  )
}
