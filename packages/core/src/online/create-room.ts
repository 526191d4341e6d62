import { assertValid } from '@engine/assert'
import { duelRules } from '@engine/duel'
import type { QuizRoomSetup } from '@engine/modes/quiz/protocol'
import type { RoomKind, RoomSetup } from '@engine/protocol'
import { checkPuzzle, assertNoFault, type Puzzle } from '@engine/puzzle'
import { assertText, request, type Outcome } from './request'

type Opened = Promise<Outcome<{ code: string }>>

const KINDS: Record<RoomKind, true> = { class: true, duel: true, quiz: true }

function openOnPuzzle(server: string, setup: RoomSetup, puzzle: Puzzle): Opened {
  assertValid(puzzle, 'puzzle', puzzle, 'an object')
  assertNoFault(checkPuzzle(puzzle), puzzle.amount)
  return request({ server }, 'new-room', { setup })
}

function open(server: string, setup: RoomSetup | QuizRoomSetup): Opened {
  switch (setup.kind) {
    case 'class':
      return openOnPuzzle(server, setup, setup.puzzle)
    case 'duel':
      return openOnPuzzle(server, setup, duelRules(setup))
    case 'quiz':
      // Loaded on demand, so that a site with no quiz does not pay for its checks and its photos.
      return import('./quiz/open-quiz-room').then(
        ({ openQuizRoom }) => openQuizRoom(server, setup),
        () => ({ problem: 'offline' }),
      )
  }
}

/**
 * Opens a room. This browser is the host of a class or a quiz, or has a seat kept in a duel. If the
 * server refuses or cannot be reached, it rejects with an error whose `code` is that of a `problem`.
 */
export async function createRoom(
  server: string,
  setup: RoomSetup | QuizRoomSetup,
): Promise<{ code: string }> {
  assertText('server', server)
  assertValid(Object.keys(KINDS).includes(setup?.kind), 'kind', setup?.kind, 'class, duel or quiz')
  const { view, problem } = await open(server, setup)
  if (view) return { code: view.code }
  throw Object.assign(new Error(`react-guess-game: no room was opened (${problem}).`), {
    code: problem,
  })
}
