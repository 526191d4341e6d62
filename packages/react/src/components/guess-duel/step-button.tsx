import type { ReactElement, ReactNode } from 'react'
import { Button } from '../../controls/button'
import { followsTyping, isDoubleClick, isDoubleKey } from '../../controls/double-press'
import { useControl, type Focus } from '../../controls/focus'

interface StepButtonProps {
  focus: Focus
  target: 'ready' | 'change'
  onPress: () => void
  children: ReactNode
}

/** A step between hiding and guessing. A double press, or a number entered again, does not take it. */
export function StepButton({ focus, target, onPress, children }: StepButtonProps): ReactElement {
  const [register] = useControl<HTMLButtonElement>(focus, target)
  return (
    <Button
      ref={register}
      className={target === 'ready' ? undefined : 'gg-quiet'}
      onKeyDown={(key) => {
        if (followsTyping(key) || isDoubleKey(key)) key.preventDefault()
      }}
      onClick={(click) => {
        if (isDoubleClick(click)) return
        // Safari does not focus a clicked button, and the game moves focus only if it has it.
        click.currentTarget.focus()
        onPress()
      }}
    >
      {children}
    </Button>
  )
}
