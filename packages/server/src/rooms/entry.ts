import type { Visit } from '../context'
import { UNPLAYED, type Play } from '../play'
import { parseRow, type Database, type Versioned } from '../store/database'
import { currentRound } from './class-rules'
import { oldestUse, type ClassData, type DuelData, type StoredRoom } from './room-tables'
import type { Seat } from './seats-table'

/** A room as one visitor finds it. */
export interface Entry {
  readonly room: StoredRoom
  readonly visit: Visit
  /** Also that of a player who was removed. */
  readonly seat: Seat | undefined
  /** A pupil's part in the round that the class is at. */
  readonly play: Versioned<Play>
}

/** The seat's columns and the play's are `null` for a visitor who has none. */
interface Row extends Versioned<string>, Omit<Seat, 'id'> {
  readonly usedAt: number
  readonly playRound: number
  readonly playVersion: number
  readonly playData: string
}

function entryOf(code: string, visit: Visit, row: Row): Entry {
  const { usedAt, place, name, firstRound, removed, hereUntil } = row
  const room = { code, usedAt, ...parseRow<ClassData | DuelData>(row) }
  const hasPlayed = room.data.kind === 'class' && row.playRound === currentRound(room.data)
  return {
    room,
    visit,
    seat: place ? { id: visit.id, place, name, firstRound, removed, hereUntil } : undefined,
    play: hasPlayed
      ? parseRow({ version: row.playVersion, data: row.playData })
      : { version: 0, data: UNPLAYED },
  }
}

/** One query, since every guess and every poll begins with it. */
export async function readEntry(
  database: Database,
  code: string,
  visit: Visit,
): Promise<Entry | undefined> {
  const row = await database.row<Row>(
    `SELECT r.version, r.data, r.used_at AS "usedAt",
       s.place, s.name, s.first_round AS "firstRound", s.removed, s.here_until AS "hereUntil",
       p.round AS "playRound", p.version AS "playVersion", p.data AS "playData"
     FROM gg_rooms r
     LEFT JOIN gg_seats s ON s.code = $1 AND s.id = $2
     LEFT JOIN gg_plays p ON p.code = $1 AND p.id = $2
       AND p.round = (SELECT max(round) FROM gg_plays WHERE code = $1)
     WHERE r.code = $1 AND r.used_at > $3`,
    [code, visit.id, oldestUse()],
  )
  return row && entryOf(code, visit, row)
}
