import type { SeatingLabels } from '@core/language/labels/seating'
import { nameInSentence } from '@core/language/names'
import type { Words } from '@core/language/words'
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { Button } from '../../controls/button'
import { isDoubleClick } from '../../controls/double-press'

interface RemoveButtonProps {
  name: string
  hasResults: boolean
  onRemove: (keepResults: boolean) => void
  words: Words<SeatingLabels>
}

/** Asks before it removes a player. If they have results, the host chooses whether to keep them. */
export function RemoveButton({
  name,
  hasResults,
  onRemove,
  words,
}: RemoveButtonProps): ReactElement {
  const { say } = words
  const [isAsking, setAsking] = useState(false)
  const id = useId()
  const toggle = useRef<HTMLButtonElement>(null)
  const question = hasResults ? say.askAboutResults : say.confirmRemove

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return
    toggle.current!.focus()
    setAsking(false)
  }

  const choice = (text: string, keepResults: boolean): ReactElement => (
    <Button
      aria-describedby={id}
      onKeyDown={closeOnEscape}
      onClick={(click) => {
        if (isDoubleClick(click)) return
        setAsking(false)
        onRemove(keepResults)
      }}
    >
      {text}
    </Button>
  )

  return (
    <div className="gg-confirm">
      <Button
        ref={toggle}
        className="gg-quiet"
        aria-label={isAsking ? undefined : say.removePlayer(name)}
        onKeyDown={closeOnEscape}
        onClick={(click) => setAsking(!isDoubleClick(click) && !isAsking)}
      >
        {isAsking ? say.backButton : say.removeButton}
      </Button>
      {isAsking && (
        <>
          <p id={id} role="alert" className="gg-question">
            {question(nameInSentence(name, question('')))}
          </p>
          {hasResults && choice(say.keepResultsButton, true)}
          {choice(hasResults ? say.eraseResultsButton : say.confirmRemoveButton, false)}
        </>
      )}
    </div>
  )
}
