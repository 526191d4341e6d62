import { assertValid } from '@engine/assert'
import { checkPuzzle, assertNoFault } from '@engine/puzzle'
import { contains } from '@engine/range'
import type { GameServerOptions, HostedGame } from '../types'

function assertGame(name: string, game: HostedGame): void {
  const fault = checkPuzzle(game)
  assertNoFault(fault && { ...fault, field: `games.${name}.${fault.field}` }, game.amount)
  const isCount = contains({ min: 1, max: 1e9 }, game.rounds ?? 1)
  assertValid(isCount, `games.${name}.rounds`, game.rounds, 'a whole number from 1, or null')
}

export function roundsOf({ rounds, secret }: HostedGame): number {
  if (rounds === undefined) return secret === undefined ? Infinity : 1
  return rounds ?? Infinity
}

/** Finds a site's game by name. A list of games is checked at once, and a function's as they come. */
export function createCatalogue(
  games: GameServerOptions['games'] = {},
): (name: string) => Promise<HostedGame | undefined> {
  const listed = new Map(typeof games === 'function' ? [] : Object.entries(games))
  listed.forEach((game, name) => assertGame(name, game))

  return async (name) => {
    const game = typeof games === 'function' ? await games(name) : listed.get(name)
    if (game && !listed.has(name)) assertGame(name, game)
    return game || undefined
  }
}
