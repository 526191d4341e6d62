import type { Play } from '@engine/modes/play'
import type { Puzzle } from '@engine/puzzle'
import type { Database } from '../store/database'

export interface HostedData {
  readonly id: string
  /** As it was when the round began. */
  readonly puzzle: Puzzle
  readonly play: Play
  readonly endedAt?: number | undefined
  /** Set once `onEnd` has returned. */
  readonly rewarded?: { readonly reward?: unknown }
}

export interface StoredRound {
  readonly game: string
  readonly player: string
  readonly round: number
  /** What a write must still find in the row. It is 0 while there is no row. */
  readonly version: number
  readonly data: HostedData
}

type Row = Pick<StoredRound, 'player' | 'round' | 'version'> & { readonly data: string }

const PAGE = 500

const parse = (game: string, row: Row): StoredRound => ({
  game,
  player: row.player,
  round: row.round,
  version: row.version,
  data: JSON.parse(row.data) as HostedData,
})

export async function readLatest(
  database: Database,
  game: string,
  player: string,
): Promise<StoredRound | undefined> {
  const row = await database.row<Row>(
    `SELECT player, round, version, data FROM gg_rounds
     WHERE game = $1 AND player = $2 ORDER BY round DESC LIMIT 1`,
    [game, player],
  )
  return row && parse(game, row)
}

export const hasRounds = async (database: Database, game: string): Promise<boolean> =>
  !!(await database.row('SELECT 1 FROM gg_rounds WHERE game = $1 LIMIT 1', [game]))

/** The round as written, or `null` if it is no longer the version that was read. */
export async function writeRound(
  database: Database,
  read: StoredRound,
  data: HostedData,
): Promise<StoredRound | null> {
  const { game, player, round, version } = read
  const isWritten = await database.change(
    version
      ? `UPDATE gg_rounds SET version = $4 + 1, data = $5
         WHERE game = $1 AND player = $2 AND round = $3 AND version = $4`
      : 'INSERT INTO gg_rounds VALUES ($1, $2, $3, $4 + 1, $5) ON CONFLICT DO NOTHING',
    [game, player, round, version, JSON.stringify(data)],
  )
  return isWritten ? { ...read, version: version + 1, data } : null
}

/** A page at a time, so that a large contest never sits in memory. */
export async function* readAll(database: Database, game: string): AsyncIterable<StoredRound> {
  let after = { player: '', round: 0 }
  for (;;) {
    const rows = await database.rows<Row>(
      `SELECT player, round, version, data FROM gg_rounds
       WHERE game = $1 AND (player, round) > ($2, $3) ORDER BY player, round LIMIT ${PAGE}`,
      [game, after.player, after.round],
    )
    for (const row of rows) yield parse(game, row)
    if (rows.length < PAGE) return
    after = rows.at(-1)!
  }
}

export const deleteAll = (database: Database, game: string): Promise<boolean> =>
  database.change('DELETE FROM gg_rounds WHERE game = $1', [game])
