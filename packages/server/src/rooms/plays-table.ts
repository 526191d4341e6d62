// Each pupil's round is a row of its own, so a guess costs the same in a room of any size.
import { UNPLAYED, type Play } from '../play'
import { parseRow, type Database, type Versioned } from '../store/database'
import type { StoredRoom } from './room-tables'

export async function readPlay(
  database: Database,
  code: string,
  round: number,
  id: string,
): Promise<Versioned<Play>> {
  const row = await database.row<Versioned<string>>(
    'SELECT version, data FROM gg_plays WHERE code = $1 AND round = $2 AND id = $3',
    [code, round, id],
  )
  return row ? parseRow(row) : { version: 0, data: UNPLAYED }
}

/** By player. */
export async function readPlays(
  database: Database,
  code: string,
  round: number,
): Promise<Map<string, Play>> {
  const rows = await database.rows<{ id: string; data: string }>(
    'SELECT id, data FROM gg_plays WHERE code = $1 AND round = $2',
    [code, round],
  )
  return new Map(rows.map(({ id, data }) => [id, JSON.parse(data) as Play]))
}

/** Returns `false` if the play or the room has changed, so no guess lands after its round's end. */
export const writePlay = (
  database: Database,
  room: StoredRoom,
  round: number,
  id: string,
  { version, data }: Versioned<Play>,
): Promise<boolean> =>
  database.change(
    `INSERT INTO gg_plays
     SELECT code, $2, $3, $4 + 1, $5 FROM gg_rooms WHERE code = $1 AND version = $6 ${database.holdRow}
     ON CONFLICT (code, round, id) DO UPDATE SET version = excluded.version, data = excluded.data
     WHERE gg_plays.version = $4`,
    [room.code, round, id, version, JSON.stringify(data), room.version],
  )
