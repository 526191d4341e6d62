import type { Pair, Side } from '@engine/duel'
import type { Puzzle } from '@engine/puzzle'
import { LIMITS } from '../limits'
import type { Play } from '../play'
import type { Database, Versioned } from '../store/database'

export interface ClassData {
  readonly kind: 'class'
  readonly host: string
  /** One for each round begun. Until the first begins, its puzzle waits here. */
  readonly puzzles: readonly Puzzle[]
  readonly phase: 'waiting' | 'playing' | 'ended'
  readonly locked: boolean
}

export interface DuelData {
  readonly kind: 'duel'
  /** Who opened it. A seat is kept for them. */
  readonly host: string
  readonly puzzle: Puzzle
  readonly equalTurns: boolean
  readonly round: number
  /** Each side's search, which holds the rival's secret. */
  readonly plays: Pair<Play>
  readonly conceded: Side | null
  readonly wantsRematch: Pair<boolean>
}

export interface StoredRoom<Data = ClassData | DuelData> extends Versioned<Data> {
  readonly code: string
  readonly usedAt: number
}

/** A room that was last used before this is gone, even if it has not been swept yet. */
export const oldestUse = (): number => Date.now() - LIMITS.roomLifeMs

export const insertRoom = (
  database: Database,
  code: string,
  data: ClassData | DuelData,
): Promise<boolean> =>
  database.change('INSERT INTO gg_rooms VALUES ($1, $2, 1, $3) ON CONFLICT DO NOTHING', [
    code,
    Date.now(),
    JSON.stringify(data),
  ])

/** `undefined` once the room has been deleted. */
export async function readVersion(database: Database, code: string): Promise<number | undefined> {
  const sql = 'SELECT version FROM gg_rooms WHERE code = $1'
  return (await database.row<{ version: number }>(sql, [code]))?.version
}

/** Returns `false` if the room is no longer the version that was read. */
export const writeRoom = (
  database: Database,
  { code, version }: StoredRoom,
  data: ClassData | DuelData,
): Promise<boolean> =>
  database.change(
    'UPDATE gg_rooms SET version = version + 1, data = $3 WHERE code = $1 AND version = $2',
    [code, version, JSON.stringify(data)],
  )

/** A new version with the same data, which every process takes for a change. */
export const bumpRoom = (database: Database, code: string): Promise<boolean> =>
  database.change('UPDATE gg_rooms SET version = version + 1 WHERE code = $1', [code])

export const markUsed = (database: Database, code: string): Promise<boolean> =>
  database.change('UPDATE gg_rooms SET used_at = $2 WHERE code = $1', [code, Date.now()])

/** The rooms go last, so that a sweep that is cut short leaves nothing that the next would miss. */
export async function deleteOldRooms(database: Database): Promise<void> {
  const before = oldestUse()
  for (const table of ['gg_plays', 'gg_seats', 'gg_rooms']) {
    await database.change(
      `DELETE FROM ${table} WHERE code IN (SELECT code FROM gg_rooms WHERE used_at <= $1)`,
      [before],
    )
  }
}
