// The source of `language-template.js`, from which a site starts a language of its own.
import { en } from './en'
import { quizLabels } from './labels/quiz'
import { quizRoomLabels } from './labels/quiz-room'
import { roomLabels } from './labels/room'
import { spreadLabels } from './labels/spread'

/** Every word of every entry. Set `language` to your own code. */
export const labels = {
  ...roomLabels,
  ...quizLabels,
  ...spreadLabels,
  ...quizRoomLabels,
  ...en,
  language: 'xx',
}
