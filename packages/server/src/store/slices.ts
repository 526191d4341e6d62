// A large deletion is made in slices, so that none stops the process for long or needs a large log.
import { pause } from '../time'
import type { Database, Value } from './database'

const MOST_ROWS = 250
const MOST_BYTES = 400_000

export interface Table {
  readonly name: string
  /** The columns of its primary key. */
  readonly key: string
  /** The column that makes a row large. */
  readonly content: string
}

/** A query for the keys of the first few rows that fit the condition: at least one, however large. */
export const sliceOf = ({ name, key, content }: Table, condition: string): string =>
  `SELECT ${key} FROM (
     SELECT ${key}, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS bytes_before FROM (
       SELECT ${key}, octet_length(${content}) AS size FROM ${name}
       WHERE ${condition} LIMIT ${MOST_ROWS}
     ) first_rows
   ) counted WHERE bytes_before < ${MOST_BYTES}`

export async function deleteInSlices(
  database: Database,
  table: Table,
  condition: string,
  values: Value[],
): Promise<void> {
  const slice = sliceOf(table, condition)
  // PostgreSQL checks the outer condition again on a row that another connection has just changed.
  const sql = `DELETE FROM ${table.name} WHERE (${table.key}) IN (${slice}) AND ${condition}`
  while (await database.erase(sql, values)) await pause(0)
}
