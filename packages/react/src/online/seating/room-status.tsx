import type { ReactElement } from 'react'

/** Says what the room is waiting for. It takes focus while there is nothing to do. */
export function RoomStatus({ text }: { text: string }): ReactElement {
  return (
    <p className="gg-room-status" data-lead="" aria-live="polite" tabIndex={-1} dir="auto">
      {text}
    </p>
  )
}
