import { demand } from '@engine/demand'
import type { Round } from '@engine/round'
import type { Words } from '../language/words'
import type { Focus } from './focus'
import type { GameLabels } from './labels'

/** What our components need from a game and a site does not. It never holds the secret. */
export interface Wiring {
  readonly words: Words<GameLabels>
  readonly focus: Focus
  /** The focus role of this game's guess field. The sides of a duel share one `Focus`. */
  readonly field: string
  /** Changes with each round begun here. A loaded round leaves typed text alone. */
  readonly roundKey: string
  /** Changes with each turn played here. */
  readonly turnsHere: number
}

// A symbol stays out of JSON and of the public type, and survives `{ ...game }`.
export const WIRING = Symbol.for('react-guess-game')

/** The wiring of a game, or `undefined` for a plain round. */
export function findWiring(game: Round | undefined, component: string): Wiring | undefined {
  demand(game?.turns, `${component}'s game prop`, game, 'what useGuessGame() returns')
  return (game as { [WIRING]?: Wiring })[WIRING]
}

export function wiringOf(game: Round | undefined, component: string): Wiring {
  const wiring = findWiring(game, component)
  demand(wiring, `${component}'s game prop`, game, 'what useGuessGame() returns')
  return wiring
}
