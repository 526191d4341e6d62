import { useState, type InputHTMLAttributes, type ReactElement } from 'react'
import { Checkbox } from '../../shell/checkbox'
import { focusAfter } from '../../shell/focus-after'
import { useWords } from '../../words/language'
import { readSettings, UPPER_BOUNDS, type Refusal, type Settings } from './settings'

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  name: string
  label: string
  note?: string
  refusal?: Refusal
}

function Field({ label, note, refusal, ...props }: FieldProps): ReactElement {
  const { name } = props
  const problem = refusal?.field === name ? refusal.message : null
  return (
    <div className="field">
      <label htmlFor={name}>{label}</label>
      <input
        id={name}
        autoComplete="off"
        aria-invalid={!!problem}
        aria-describedby={`${name}-problem ${name}-note`}
        {...props}
      />
      <p id={`${name}-problem`} role="alert" className="problem">
        {problem}
      </p>
      <p id={`${name}-note`} className="muted">
        {note}
      </p>
    </div>
  )
}

interface SettingsFormProps {
  last?: Settings
  onSettings: (settings: Settings) => void
}

export function SettingsForm({ last, onSettings }: SettingsFormProps): ReactElement {
  const words = useWords()
  const { site, labels, format } = words
  // The entries are kept, not the sentence, so that a refusal follows the language.
  const [refused, setRefused] = useState<FormData>()
  const refusal = refused && (readSettings(refused, words) as Refusal)

  return (
    <form
      className="settings"
      onSubmit={(event) => {
        event.preventDefault()
        const entries = new FormData(event.currentTarget)
        const read = readSettings(entries, words)
        if ('field' in read) focusAfter(() => setRefused(entries), `#${read.field}`)
        else focusAfter(() => onSettings(read))
      }}
    >
      {[1, 2].map((number) => (
        <fieldset key={number}>
          <legend>{site.twoPlayers.player(number)}</legend>
          <Field
            name={`name${number}`}
            label={site.twoPlayers.name}
            dir="auto"
            defaultValue={last?.players[number - 1]!.name}
            refusal={refusal}
          />
          <Checkbox
            name={`assist${number}`}
            label={site.play.assist}
            defaultChecked={last?.players[number - 1]!.assist}
          />
        </fieldset>
      ))}
      <Field
        name="max"
        label={labels.maxField}
        note={labels.allowed(UPPER_BOUNDS, format)}
        inputMode="numeric"
        dir="ltr"
        defaultValue={last?.max ?? UPPER_BOUNDS.max}
        refusal={refusal}
      />
      <Checkbox name="equalTurns" label={site.duel.equalTurns} defaultChecked={last?.equalTurns} />
      <button className="button primary">{site.duel.start}</button>
    </form>
  )
}
