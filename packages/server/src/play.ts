// One player's round as the server holds it, in a hosted game, a class or a duel.
import { judgeGuess } from '@engine/closeness'
import type { Action, OpenPuzzle, PlayView } from '@engine/protocol'
import { startRound, type Puzzle } from '@engine/puzzle'
import { addTurn, standing, type Round, type Turn } from '@engine/round'
import { drawSecret } from '@engine/secret'
import { LIMITS } from './limits'
import { refuseUnless } from './refusal'

export interface Play {
  readonly turns: readonly Turn[]
  readonly stopped?: boolean | undefined
  /** `null` until the first move. */
  readonly secret: number | null
}

export const UNPLAYED: Play = { turns: [], secret: null }

export const roundOf = (puzzle: Puzzle, { turns, stopped }: Play): Round => ({
  ...startRound(puzzle),
  turns,
  ...(stopped && { stopped }),
})

export const statusOf = (puzzle: Puzzle, play: Play): 'playing' | 'won' | 'lost' =>
  standing(roundOf(puzzle, play)).status

/** A puzzle's own members, with its defaults filled in, so that a later release cannot shift them. */
export function settled(puzzle: Puzzle): Puzzle {
  const { question, amount, secret } = puzzle
  const { rules, closeness } = startRound(puzzle)
  return { question, ...rules, amount, closeness, secret }
}

export const withoutSecret = (puzzle: Puzzle): OpenPuzzle =>
  ({ ...puzzle, secret: undefined }) as OpenPuzzle

/** The play after a guess or a give-up. It is the same object if that came too late, or twice. */
export function withMove(puzzle: Puzzle, play: Play, action: Action): Play {
  const round = roundOf(puzzle, play)
  if (standing(round).status !== 'playing') return play
  const secret = play.secret ?? puzzle.secret ?? drawSecret(round.rules)
  if (action.type === 'give-up') return { ...play, secret, stopped: true }
  if (action.type !== 'guess' || action.turn !== play.turns.length) return play

  refuseUnless(action.turn < LIMITS.turns, 'too-many-turns')
  const added = addTurn(round, judgeGuess(action.guess, secret, round.closeness))
  refuseUnless(added.ok, 'bad-request')
  return { turns: added.round.turns, secret }
}

/** The only way that a play leaves the server. */
export const playView = (id: string, play: Play, showsSecret: boolean): PlayView => ({
  id,
  turns: play.turns,
  stopped: play.stopped,
  secret: showsSecret ? play.secret : null,
})
