import { withEntryWords, type EntryWords } from '../entry-words'
import type { OwnQuizRoomLabels } from '../labels/quiz-room'
import { withOnlineWords } from '../online/index'
import { withQuizWords } from '../quiz/index'
import { arQuizRoom } from './ar'
import { esQuizRoom } from './es'
import { frQuizRoom } from './fr'

export const QUIZ_ROOM_WORDS: EntryWords<OwnQuizRoomLabels> = {
  es: esQuizRoom,
  fr: frQuizRoom,
  ar: arQuizRoom,
}

/** A site's labels, with a quiz room's words in their language added. */
export const withQuizRoomWords = <Given extends object>(
  labels: Given | undefined,
): Given | undefined => withEntryWords(QUIZ_ROOM_WORDS, withOnlineWords(withQuizWords(labels)))
