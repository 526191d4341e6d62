// Each pupil's round is a row of its own, so a guess costs the same in a room of any size.
import { UNPLAYED, type Play } from '../play'
import type { Database, Versioned } from '../store/database'
import type { StoredRoom } from './room-tables'
import type { Seat } from './seats-table'

export type Pupil = Omit<Seat, 'place' | 'removed'>

/** Each seated pupil with their play, in the order of joining. One query, since boards read it often. */
export async function readPupils(
  database: Database,
  code: string,
  round: number,
): Promise<{ seat: Pupil; play: Play }[]> {
  const rows = await database.rows<Pupil & { data: string | null }>(
    `SELECT s.id, s.name, s.first_round AS "firstRound", s.here_until AS "hereUntil", p.data
     FROM gg_seats s LEFT JOIN gg_plays p ON p.code = s.code AND p.round = $2 AND p.id = s.id
     WHERE s.code = $1 AND s.removed = 0 ORDER BY s.place`,
    [code, round],
  )
  return rows.map((seat) => ({
    seat,
    play: seat.data ? (JSON.parse(seat.data) as Play) : UNPLAYED,
  }))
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
