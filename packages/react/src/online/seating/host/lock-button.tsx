import type { SeatingLabels } from '@core/language/labels/seating'
import type { Words } from '@core/language/words'
import { useId, type ReactElement } from 'react'
import { Button } from '../../../controls/button'
import { isDoubleClick } from '../../../controls/double-press'

interface LockButtonProps {
  locked: boolean
  /** During play it advises locking, since a second browser would give a player extra guesses. */
  isPlaying: boolean
  onLock: (locked: boolean) => void
  words: Words<SeatingLabels>
}

/** Locks and unlocks the room. */
export function LockButton({ locked, isPlaying, onLock, words }: LockButtonProps): ReactElement {
  const { say } = words
  const adviceId = useId()
  const hasAdvice = isPlaying && !locked
  return (
    <div className="gg-lock">
      <Button
        className="gg-quiet"
        aria-describedby={hasAdvice ? adviceId : undefined}
        onClick={(click) => {
          if (!isDoubleClick(click)) onLock(!locked)
        }}
      >
        {locked ? say.unlockButton : say.lockButton}
      </Button>
      {hasAdvice && (
        <p id={adviceId} className="gg-note" dir="auto">
          {say.lockAdvice}
        </p>
      )}
    </div>
  )
}
