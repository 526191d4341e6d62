import { assertValid } from '@engine/assert'
import { duelRules } from '@engine/duel'
import type { RoomSetup } from '@engine/protocol'
import { checkPuzzle, assertNoFault, type Puzzle } from '@engine/puzzle'
import { assertText, request } from './request'

function puzzleOf(setup: RoomSetup): Puzzle {
  switch (setup.kind) {
    case 'class':
      return setup.puzzle
    case 'duel':
      return duelRules(setup)
  }
}

/**
 * Opens a room. This browser is the host of a class, or has a seat kept in a duel. If the server
 * refuses or cannot be reached, it rejects with an error whose `code` is that of a `problem`.
 */
export async function createRoom(server: string, setup: RoomSetup): Promise<{ code: string }> {
  assertText('server', server)
  assertValid(['class', 'duel'].includes(setup?.kind), 'kind', setup?.kind, 'class or duel')
  const puzzle = puzzleOf(setup)
  assertValid(puzzle, 'puzzle', puzzle, 'an object')
  assertNoFault(checkPuzzle(puzzle), puzzle.amount)

  const { view, problem } = await request<{ code: string }>({ server }, 'new-room', { setup })
  if (view) return { code: view.code }
  throw Object.assign(new Error(`react-guess-game: no room was opened (${problem}).`), {
    code: problem,
  })
}
