import { useId, type ComponentProps, type ReactElement } from 'react'
import { Checkbox } from '../../shell/checkbox'
import { Field } from '../../shell/field'
import { Fold } from '../../shell/fold'
import { useWords } from '../../words/language'
import { isPhoto, type QuestionDraft } from '../kept/quiz-draft'
import { PhotoPicker } from './photo-picker'
import type { QuestionProblems } from './read-question'

interface QuestionFieldsProps {
  draft: QuestionDraft
  problems: QuestionProblems
  onChange: (entries: Partial<QuestionDraft>) => void
}

type TextEntry = Exclude<keyof QuestionDraft, 'overLoses' | 'decimals'>

const FOLDED: readonly TextEntry[] = [
  'lowest',
  'highest',
  'zeroAt',
  'explanation',
  'picture',
  'pictureAlt',
]

function Decimals({ draft, onChange }: Omit<QuestionFieldsProps, 'problems'>): ReactElement {
  const { site, format } = useWords()
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{site.puzzleForm.decimals}</label>
      <select
        id={id}
        value={draft.decimals}
        onChange={({ target }) => onChange({ decimals: target.value })}
      >
        {[0, 1, 2, 3].map((count) => (
          <option key={count} value={count}>
            {format(12, { minimumFractionDigits: count })}
          </option>
        ))}
      </select>
    </div>
  )
}

/** One question's fields. Only its wording is needed. */
export function QuestionFields({ draft, problems, onChange }: QuestionFieldsProps): ReactElement {
  const { puzzleForm, quizMaker: words } = useWords().site
  const hasPhoto = isPhoto(draft.picture)
  const entry = (name: TextEntry, label: string): ComponentProps<typeof Field> => ({
    name,
    label,
    value: draft[name],
    problem: problems[name],
    dir: 'auto',
    onChange: ({ target }) => onChange({ [name]: target.value }),
  })

  return (
    <div className="settings">
      <Field {...entry('question', puzzleForm.question)} as="textarea" />
      <PhotoPicker hasPhoto={hasPhoto} onChange={(picture) => onChange({ picture })} />
      <Field {...entry('answer', puzzleForm.secret)} note={words.answerNote} />
      <div className="pair">
        <Field {...entry('unit', puzzleForm.unit)} note={words.unitNote} autoCapitalize="off" />
        {!draft.answer.trim() && <Decimals draft={draft} onChange={onChange} />}
      </div>
      <Fold title={words.more} needsAttention={FOLDED.some((name) => problems[name])}>
        <div className="pair">
          <Field {...entry('lowest', puzzleForm.min)} />
          <Field {...entry('highest', puzzleForm.max)} />
        </div>
        <Field {...entry('zeroAt', words.zeroAt)} note={words.zeroAtNote} />
        <Checkbox
          label={words.overLoses}
          checked={draft.overLoses}
          onChange={({ target }) => onChange({ overLoses: target.checked })}
        />
        <Field
          {...entry('explanation', words.explanation)}
          as="textarea"
          note={words.explanationNote}
        />
        {!hasPhoto && (
          <Field
            {...entry('picture', puzzleForm.picture)}
            inputMode="url"
            note={puzzleForm.pictureNote}
          />
        )}
        <Field {...entry('pictureAlt', puzzleForm.pictureAlt)} note={puzzleForm.pictureAltNote} />
      </Fold>
    </div>
  )
}
