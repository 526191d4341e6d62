import { withOnlineWords } from '../online/index'
import { withQuizWords } from '../quiz/index'

/** A site's labels, with a quiz room's words in their language added. */
export const withQuizRoomWords = <Given extends object>(
  labels: Given | undefined,
): Given | undefined => withOnlineWords(withQuizWords(labels))
