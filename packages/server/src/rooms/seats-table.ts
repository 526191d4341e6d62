import type { Database } from '../store/database'

export interface Seat {
  readonly id: string
  /** The order of joining, from 1. */
  readonly place: number
  readonly name: string
  /** The first round that was open to this player when they last joined. */
  readonly firstRound: number
  readonly removed: 0 | 1
  /** Until when their page is known to be listening. */
  readonly hereUntil: number
}

/** Those removed too, in the order of joining. */
export const readSeats = (database: Database, code: string): Promise<Seat[]> =>
  database.rows(
    `SELECT id, place, name, first_round AS "firstRound", removed, here_until AS "hereUntil"
     FROM gg_seats WHERE code = $1 ORDER BY place`,
    [code],
  )

/**
 * Every join takes the next place, and a place is taken once. So this returns `false` if anybody has
 * joined since the names and the count were checked.
 */
export async function writeSeat(
  database: Database,
  code: string,
  seat: Seat,
  isReturning: boolean,
): Promise<boolean> {
  const { id, place, name, firstRound, hereUntil } = seat
  const values = [code, id, place, name, firstRound, hereUntil]
  if (!isReturning) {
    const sql = 'INSERT INTO gg_seats VALUES ($1, $2, $3, $4, $5, 0, $6) ON CONFLICT DO NOTHING'
    return database.change(sql, values)
  }
  return database.change(
    `UPDATE gg_seats SET place = $3, name = $4, first_round = $5, removed = 0, here_until = $6
     WHERE code = $1 AND id = $2 AND $3 NOT IN (SELECT place FROM gg_seats WHERE code = $1)`,
    values,
  )
}

export const removeSeat = (database: Database, code: string, id: string): Promise<boolean> =>
  database.change('UPDATE gg_seats SET removed = 1 WHERE code = $1 AND id = $2', [code, id])

/** It does not shorten what another request of that player's has promised, beyond `from`. */
export const setHereUntil = (
  database: Database,
  code: string,
  id: string,
  until: number,
  from = until,
): Promise<boolean> =>
  database.change(
    'UPDATE gg_seats SET here_until = $3 WHERE code = $1 AND id = $2 AND here_until <= $4',
    [code, id, until, from],
  )
