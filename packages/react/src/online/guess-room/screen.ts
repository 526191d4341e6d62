import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import type { Room } from '@core/online/types'
import type { RoomView } from '@engine/protocol'
import type { ReactNode } from 'react'

export interface PlayProps {
  room: Room
  link: string | undefined
  words: Words<RoomLabels>
  /** The status line, which each screen puts in its own place. */
  status: ReactNode
}

/** What a player or a visitor sees in one kind of room. */
export interface Screen<Kind extends 'class' | 'duel'> {
  /** Whether a visitor gets the field for a name. */
  readonly mayJoin: (view: RoomView<Kind>) => boolean
  /** What a visitor reads above that field. */
  readonly intro?: (view: RoomView<Kind>, words: Words<RoomLabels>) => string
  /** What a player is waiting for, or `''` when it is their move. */
  readonly status: (view: RoomView<Kind>, words: Words<RoomLabels>) => string
  readonly Play: (props: PlayProps) => ReactNode
}
