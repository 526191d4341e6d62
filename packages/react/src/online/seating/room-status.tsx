import type { ReactElement } from 'react'
import { useControl, type Focus } from '../../controls/focus'

/** The status line's name as a target of focus. It changes with the phase, so focus moves then. */
export const statusTarget = (phase: string | undefined): string => `status ${phase}`

interface RoomStatusProps {
  text: string
  phase: string
  focus: Focus
}

/** Says what the room is waiting for. It takes focus when the focused control is removed. */
export function RoomStatus({ text, phase, focus }: RoomStatusProps): ReactElement {
  const [register] = useControl<HTMLParagraphElement>(focus, statusTarget(phase))
  return (
    <p ref={register} className="gg-room-status" aria-live="polite" tabIndex={-1} dir="auto">
      {text}
    </p>
  )
}
