import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import type { GuessView } from '@core/online/room-state'
import type { Room } from '@core/online/types'
import { assertValid } from '@engine/assert'
import { INTERNALS } from '../hooks/internals'

/** The parts of a room that only the library's own screens use. */
export interface RoomInternals {
  readonly words: Words<RoomLabels>
  readonly view: GuessView | null
}

export function roomInternalsOf(room: Room | undefined, component: string): RoomInternals {
  const internals = (room as { [INTERNALS]?: RoomInternals } | undefined)?.[INTERNALS]
  assertValid(
    room?.players && internals,
    `${component}'s room prop`,
    room,
    'what useRoom() returns',
  )
  return internals
}
