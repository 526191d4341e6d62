import { assertValid } from '../assert'
import { duelRules } from '../duel'
import type { RoomKind, RoomSetup } from '../protocol'
import { assertNoFault, checkPuzzle, type Puzzle } from '../puzzle'
import type { QuizRoomSetup } from './quiz/protocol'
import { checkQuizSetup } from './quiz/setup'

export type AnySetup = RoomSetup | QuizRoomSetup

const KINDS: Record<RoomKind, true> = { class: true, duel: true, quiz: true }

export function assertPuzzle(puzzle: Puzzle): void {
  assertValid(puzzle, 'puzzle', puzzle, 'an object')
  assertNoFault(checkPuzzle(puzzle), puzzle.amount)
}

/** Throws at a site's mistake in the setup of a room. */
export function assertSetup(setup: AnySetup, now: number): void {
  assertValid(Object.keys(KINDS).includes(setup?.kind), 'kind', setup?.kind, 'class, duel or quiz')
  if (setup.kind === 'quiz') assertNoFault(checkQuizSetup(setup, now))
  else assertPuzzle(setup.kind === 'class' ? setup.puzzle : duelRules(setup))
}
