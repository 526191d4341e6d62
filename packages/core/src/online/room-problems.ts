import { LONGEST_NAME } from '@engine/protocol'
import type { RoomLabels } from '../language/labels/room'
import type { Words } from '../language/words'
import { remoteProblemText } from './online-status'

export function roomProblemText(code: string, words: Words<RoomLabels>): string {
  const { say } = words
  const texts: Record<string, string> = {
    'no-such-room': say.noSuchRoom,
    locked: say.roomLocked,
    full: say.roomFull,
    removed: say.removed,
    'bad-name': say.badName(LONGEST_NAME),
    'name-taken': say.nameTaken,
    'secret-shown': say.secretShown,
    'too-late': say.tooLate,
  }
  return texts[code] ?? remoteProblemText(code, words)
}
