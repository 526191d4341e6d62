import { useId, type ReactElement } from 'react'
import { Button } from '../../controls/button'
import { isDoubleClick, isDoubleKey } from '../../controls/double-press'
import { useControl, type Focus } from '../../controls/focus'

interface OnwardButtonProps {
  focus: Focus
  target: string
  onPress: () => void
  /** Stands before the button and describes it, so that it is heard when focus arrives there. */
  note?: string | undefined
  children: string
}

/** Leads on from a result. The press that brought the result, held or doubled, does not skip it. */
export function OnwardButton({
  focus,
  target,
  onPress,
  note,
  children,
}: OnwardButtonProps): ReactElement {
  const [register] = useControl<HTMLButtonElement>(focus, target)
  const noteId = useId()
  return (
    <>
      {note && (
        <p id={noteId} className="gg-explanation" dir="auto">
          {note}
        </p>
      )}
      <Button
        ref={register}
        className="gg-onward"
        aria-describedby={note ? noteId : undefined}
        onKeyDown={(press) => {
          if (isDoubleKey(press)) press.preventDefault()
        }}
        onClick={(click) => {
          if (isDoubleClick(click)) return
          // Safari does not focus a clicked button, and the quiz moves focus only if it has it.
          click.currentTarget.focus()
          onPress()
        }}
      >
        {children}
      </Button>
    </>
  )
}
