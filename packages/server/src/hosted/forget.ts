import { assertValid } from '@engine/assert'
import type { Database } from '../store/database'
import { deleteAll, deleteRounds, readOwnLatest, usedBy, writeUsed } from './rounds-table'

/** A site's ids are often numbers. An object is refused: as text, all of them are the same. */
export const isPlayerId = (id: unknown): boolean =>
  (typeof id === 'string' && id !== '') || typeof id === 'bigint' || Number.isFinite(id)

async function forgetPlayer(database: Database, game: string, player: string): Promise<void> {
  for (;;) {
    const latest = await readOwnLatest(database, game, player)
    if (!latest) return
    // In this order, so that there is no moment at which the player could start afresh.
    await writeUsed(database, game, player, usedBy(latest))
    // A guess that was stored since the read keeps its row, until the next pass has counted it.
    await deleteRounds(database, latest)
  }
}

/** Erases a game's rounds: one player's if `who` has one, and everybody's only if it is empty. */
export async function forget(database: Database, game: string, who: unknown[]): Promise<void> {
  assertValid(typeof game === 'string', "forget's game", game, "a game's name")
  if (who.length) {
    const [player] = who
    const fix = "a player's id. To forget every player, call forget with the game alone"
    assertValid(isPlayerId(player), "forget's player", player, fix)
    await forgetPlayer(database, game, String(player))
  } else {
    await deleteAll(database, game)
  }
  await database.scrub()
}
