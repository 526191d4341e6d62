import { roomProblemText } from '@core/online/room-problems'
import type { Room } from '@core/online/types'
import type { Puzzle } from '@engine/puzzle'
import { useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { useControl } from '../../controls/focus'
import { roomInternalsOf } from '../room-internals'
import { statusTarget } from '../seating/room-status'
import { PuzzleForm } from './puzzle-form'
import type { PuzzleFormSlot } from './puzzle-form-slot'

interface PuzzlePanelProps extends Pick<PuzzleFormSlot, 'purpose' | 'puzzle'> {
  room: Room
  hasSecret: boolean
  /** Whether the host opened it with a button. Then it takes focus, and can be cancelled. */
  wasOpened: boolean
  renderForm: ((form: PuzzleFormSlot) => ReactNode) | undefined
  onClose: () => void
}

/** Holds the one puzzle form on the board, the site's or our own, and sends what it submits. */
export function PuzzlePanel(props: PuzzlePanelProps): ReactElement {
  const { room, purpose, puzzle, hasSecret, wasOpened, renderForm, onClose } = props
  const { words, focus, actions } = roomInternalsOf(room, 'RoomBoard')
  const { say } = words
  const [refusal, setRefusal] = useState<string | null>(null)
  const [register, panel] = useControl<HTMLDivElement>(focus, 'puzzle form')
  const isNext = purpose === 'next'

  useEffect(() => {
    if (wasOpened) panel.current!.focus()
  }, [wasOpened, panel])

  function close(): void {
    focus.handTo(statusTarget(room.phase), true)
    onClose()
  }

  function submit(given: Puzzle): void {
    const answered = isNext ? actions.start(given) : actions.correct(given)
    setRefusal(null)
    void answered.then((code) => (code ? setRefusal(code) : close()))
  }

  const problem = refusal ? { code: refusal, text: roomProblemText(refusal, words) } : null
  const form: PuzzleFormSlot = { purpose, puzzle, problem, submit, cancel: close }
  return (
    <div
      ref={register}
      role="group"
      aria-label={isNext ? say.newPuzzleButton : say.correctPuzzleButton}
      className="gg-step gg-puzzle-panel"
      tabIndex={-1}
    >
      {!isNext && room.round > 0 && <p className="gg-note">{say.correctNote}</p>}
      {renderForm ? (
        renderForm(form)
      ) : (
        <PuzzleForm
          {...form}
          hasSecret={hasSecret}
          canCancel={wasOpened}
          words={words}
          focus={focus}
        />
      )}
    </div>
  )
}
