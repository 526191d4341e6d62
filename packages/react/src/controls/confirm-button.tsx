import { spaced } from '@core/message'
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { Button } from './button'
import { isDoubleClick } from './double-press'

interface ConfirmButtonProps {
  className: string
  text: string
  /** The accessible name, where the text alone does not say enough. */
  name?: string
  question: string
  confirm: string
  cancel: string
  onConfirm: () => void
}

/** Asks before it acts. It turns into "Cancel", and the button that confirms appears further down. */
export function ConfirmButton(props: ConfirmButtonProps): ReactElement {
  const [isAsking, setAsking] = useState(false)
  const id = useId()
  const toggle = useRef<HTMLButtonElement>(null)

  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return
    toggle.current!.focus()
    setAsking(false)
  }

  return (
    <div className={spaced(props.className, 'gg-confirm')}>
      <Button
        ref={toggle}
        className="gg-quiet"
        aria-label={isAsking ? undefined : props.name}
        onKeyDown={cancelOnEscape}
        onClick={(click) => {
          // A second press may cancel, which is harmless, but does not ask.
          const isSecond = isDoubleClick(click)
          setAsking(!isAsking && !isSecond)
        }}
      >
        {isAsking ? props.cancel : props.text}
      </Button>
      {isAsking && (
        <>
          <p id={id} role="alert" className="gg-question">
            {props.question}
          </p>
          <Button
            aria-describedby={id}
            onKeyDown={cancelOnEscape}
            onClick={(click) => {
              if (isDoubleClick(click)) return
              setAsking(false)
              props.onConfirm()
            }}
          >
            {props.confirm}
          </Button>
        </>
      )}
    </div>
  )
}
