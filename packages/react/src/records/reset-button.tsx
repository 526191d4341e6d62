import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import type { RecordsLabels } from './labels'

interface ResetButtonProps {
  text: string
  name?: string
  question: string
  labels: RecordsLabels
  onReset: () => void
}

/** Asks before it resets. The button turns into "Cancel", so a doubled press is harmless. */
export function ResetButton(props: ResetButtonProps): ReactElement {
  const { labels } = props
  const [isAsking, setAsking] = useState(false)
  const id = useId()
  const toggle = useRef<HTMLButtonElement>(null)

  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return
    toggle.current!.focus()
    setAsking(false)
  }

  return (
    <div className="gg-reset gg-confirm">
      <button
        type="button"
        ref={toggle}
        className="gg-button gg-quiet"
        aria-label={isAsking ? undefined : props.name}
        onClick={() => setAsking(!isAsking)}
        onKeyDown={cancelOnEscape}
      >
        {isAsking ? labels.cancelButton : props.text}
      </button>
      {isAsking && (
        <>
          <p id={id} role="alert" className="gg-question">
            {props.question}
          </p>
          <button
            type="button"
            className="gg-button"
            aria-describedby={id}
            onKeyDown={cancelOnEscape}
            onClick={({ detail: clicks }) => {
              // This button may have appeared under a double click.
              if (clicks > 1) return
              setAsking(false)
              props.onReset()
            }}
          >
            {labels.confirmButton}
          </button>
        </>
      )}
    </div>
  )
}
