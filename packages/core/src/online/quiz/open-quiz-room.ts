import type { QuizRoomSetup } from '@engine/modes/quiz/protocol'
import { checkQuizSetup } from '@engine/modes/quiz/setup'
import { assertNoFault } from '@engine/puzzle'
import { request, type Outcome } from '../request'
import { splitPhoto, uploadPhoto } from './photos'

/** Opens the room, and then uploads its photos one at a time. */
export async function openQuizRoom(
  server: string,
  setup: QuizRoomSetup,
): Promise<Outcome<{ code: string }>> {
  assertNoFault(checkQuizSetup(setup, Date.now()))
  const split = setup.quiz.questions.map(splitPhoto)
  const quiz = { title: setup.quiz.title, questions: split.map(({ question }) => question) }
  const opened = await request<{ code: string }>({ server }, 'new-room', {
    setup: { ...setup, quiz },
  })
  if (!opened.view) return opened

  const { code } = opened.view
  for (const { upload } of split) {
    const problem = upload && (await uploadPhoto(server, code, upload))
    if (!problem) continue
    // Nobody has the code yet. If this fails too, the room expires by itself.
    await request({ server }, 'room', { code, kinds: ['quiz'], action: { type: 'delete' } })
    return { problem }
  }
  return opened
}
