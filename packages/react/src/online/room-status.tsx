import type { Room } from '@core/online/types'
import type { ReactElement } from 'react'
import { useControl } from '../controls/focus'
import { roomInternalsOf } from './room-internals'

/** What the room is waiting for. Focus rests here when the control that had it is gone. */
export function RoomStatus({ room, text }: { room: Room; text: string }): ReactElement {
  const { focus } = roomInternalsOf(room, 'GuessRoom')
  const [register] = useControl<HTMLParagraphElement>(focus, `status ${room.phase}`)
  return (
    <p ref={register} className="gg-room-status" aria-live="polite" tabIndex={-1} dir="auto">
      {text}
    </p>
  )
}
