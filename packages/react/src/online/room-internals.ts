import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import type { GuessView } from '@core/online/room-state'
import type { RoomActions } from '@core/online/room-store'
import type { Room } from '@core/online/types'
import { assertValid } from '@engine/assert'
import type { Focus } from '../controls/focus'
import { INTERNALS } from '../hooks/internals'

/** The parts of a room that only the library's own screens use. */
export interface RoomInternals {
  readonly words: Words<RoomLabels>
  readonly focus: Focus
  readonly view: GuessView | null
  readonly actions: RoomActions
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
