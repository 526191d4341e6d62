import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import type { Room } from '@core/online/types'
import { assertValid } from '@engine/assert'
import type { RoomView } from '@engine/protocol'
import type { Focus } from '../controls/focus'
import { INTERNALS } from '../hooks/internals'

/** What our screens need from a room and a site does not. */
export interface RoomInternals {
  readonly words: Words<RoomLabels>
  readonly focus: Focus
  readonly view: RoomView | null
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
