import { useId, type InputHTMLAttributes, type ReactElement } from 'react'

type Control = HTMLInputElement | HTMLTextAreaElement

interface FieldProps extends InputHTMLAttributes<Control> {
  label: string
  note?: string
  problem?: string
  as?: 'input' | 'textarea'
}

/** A text field with its name, its note and, when there is one, what is wrong with it. */
export function Field({ label, note, problem, as, ...props }: FieldProps): ReactElement {
  const ownId = useId()
  const id = props.id ?? ownId
  const Tag = as ?? 'input'
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Tag
        id={id}
        autoComplete="off"
        aria-invalid={!!problem}
        aria-describedby={`${id}-problem ${id}-note`}
        {...props}
      />
      <p id={`${id}-problem`} role="alert" className="problem">
        {problem}
      </p>
      <p id={`${id}-note`} className="muted">
        {note}
      </p>
    </div>
  )
}
