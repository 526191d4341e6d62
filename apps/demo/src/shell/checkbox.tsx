import type { InputHTMLAttributes, ReactElement } from 'react'

type CheckboxProps = InputHTMLAttributes<HTMLInputElement> & { label: string }

export function Checkbox({ label, ...props }: CheckboxProps): ReactElement {
  return (
    <label className="choice">
      <input type="checkbox" {...props} />
      {label}
    </label>
  )
}
