import type { Action } from '@engine/protocol'
import { checkPuzzle, type Puzzle } from '@engine/puzzle'
import { LIMITS } from '../limits'
import { settled } from '../play'
import { refuseUnless } from '../refusal'
import type { ClassData } from './room-tables'

export const currentRound = ({ phase, puzzles }: ClassData): number =>
  phase === 'waiting' ? 0 : puzzles.length

export function readPuzzle(puzzle: Puzzle): Puzzle {
  refuseUnless(!checkPuzzle(puzzle), 'bad-puzzle')
  return settled(puzzle)
}

/** The secret as the class reads it, so 12.99 is not 1299. */
const answerOf = ({ secret, amount }: Puzzle): number | undefined =>
  secret && secret / 10 ** (amount?.decimals ?? 0)

function withStart(data: ClassData, given: Puzzle | undefined): ClassData {
  const puzzle = given ? readPuzzle(given) : data.puzzles.at(-1)!
  const played = data.phase === 'waiting' ? [] : data.puzzles
  refuseUnless(played.length < LIMITS.roundsInClass, 'no-rounds-left')
  const wasShown = puzzle.secret !== undefined && played.map(answerOf).includes(answerOf(puzzle))
  refuseUnless(!wasShown, 'secret-shown')
  return { ...data, phase: 'playing', puzzles: [...played, puzzle] }
}

/** The class after an action of its host's. It is the same object if that came too late, or twice. */
export function withHostAction(data: ClassData, action: Action): ClassData {
  if (action.type === 'lock') return { ...data, locked: action.locked }
  refuseUnless(action.type === 'start' || action.type === 'end', 'not-allowed')
  if (action.round !== currentRound(data)) return data
  if (action.type === 'start')
    return data.phase === 'playing' ? data : withStart(data, action.puzzle)
  return data.phase === 'playing' ? { ...data, phase: 'ended' } : data
}
