import 'server-only'
import { addTurn, drawSecret, standing, verdictFor } from 'react-guess-game/engine'
import type { Round, Rules } from 'react-guess-game/engine'

const RULES: Rules = { min: 1, max: 100, maxGuesses: 10 }

/** What the browser may know of a player's latest round. */
export interface View {
  /** How many rounds came before this one. */
  readonly number: number
  readonly round: Round
  /** Left out until the round has ended. */
  readonly secret?: number
}

/** A guess, and the round and turn that the browser thinks it is. */
export interface Move {
  readonly number: number
  readonly turn: number
  readonly guess: number
}

type Table = Required<View>

// Stands in for a database. It is global because the page and the route are bundled apart.
const tables = ((globalThis as { tables?: Map<string, Table> }).tables ??= new Map<string, Table>())

const newTable = (number: number): Table => ({
  number,
  round: { rules: RULES, turns: [] },
  secret: drawSecret(RULES),
})

const hasEnded = ({ round }: Table): boolean => standing(round).status !== 'playing'

export function viewFor(player: string): View {
  const table = tables.get(player) ?? newTable(0)
  return hasEnded(table) ? table : { number: table.number, round: table.round }
}

/** Plays the move if it is the player's next. Returns whether the round now ends with it. */
export function play(player: string, { number, turn, guess }: Move): boolean {
  const last = tables.get(player) ?? newTable(0)
  const table = number === last.number + 1 && hasEnded(last) ? newTable(number) : last
  const { turns } = table.round
  if (number !== table.number) return false

  // A retry after a lost reply has been played already.
  if (turn === turns.length - 1) return guess === turns[turn]?.guess
  if (turn !== turns.length) return false

  // The engine refuses a turn past the limit, whatever the browser claims.
  const added = addTurn(table.round, { guess, verdict: verdictFor(guess, table.secret) })
  if (added.ok) tables.set(player, { ...table, round: added.round })
  return added.ok
}
