import type { ButtonHTMLAttributes, ReactElement } from 'react'
import { Button } from '../../controls/button'
import { isDoubleClick, isDoubleKey } from '../../controls/double-press'

interface StepButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  onPress: () => void
}

/** A button that the press before it, held or doubled, cannot set off. */
export function StepButton({ onPress, ...props }: StepButtonProps): ReactElement {
  return (
    <Button
      {...props}
      onKeyDown={(press) => {
        if (isDoubleKey(press)) press.preventDefault()
      }}
      onClick={(click) => {
        if (isDoubleClick(click) || props['aria-disabled']) return
        // Safari does not focus a clicked button, and the room moves focus only if it has it.
        click.currentTarget.focus()
        onPress()
      }}
    />
  )
}
