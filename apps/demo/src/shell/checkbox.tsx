import type { InputHTMLAttributes, ReactElement } from 'react'

type CheckboxProps = InputHTMLAttributes<HTMLInputElement> & { label: string; note?: string }

/** A checkbox with its name, and a note on what ticking it means. */
export function Checkbox({ label, note, ...props }: CheckboxProps): ReactElement {
  return (
    <label className="choice">
      <input type="checkbox" {...props} />
      {label} {note && <small className="muted">{note}</small>}
    </label>
  )
}
