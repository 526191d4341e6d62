// Gives the space of deleted rows back to the disk.
import { pause } from '../time'
import type { Connection } from './sqlite-connection'

const INCREMENTAL = 2
const PAGES_AT_ONCE = 200

/** VACUUM holds the rows in memory, and stops the process while it copies them. */
const MOST_VACUUM_BYTES = 32_000_000

/**
 * Rebuilds a small file so that it can shrink from then on, and returns whether it did. A file with
 * tables of the site's is left as it is, since VACUUM may change their rowids.
 */
export async function makeShrinkable({
  whenUnlocked,
  transaction,
  run,
  exec,
  pragma,
}: Connection): Promise<boolean> {
  const others = `SELECT 1 FROM sqlite_master WHERE tbl_name NOT GLOB 'gg_*' AND tbl_name NOT GLOB 'sqlite_*'`
  function isDue(): boolean {
    const usedBytes = (pragma('page_count') - pragma('freelist_count')) * pragma('page_size')
    return !pragma('auto_vacuum') && usedBytes <= MOST_VACUUM_BYTES && !run('get', others, [])
  }
  if (!(await transaction('read', isDue))) return false
  await whenUnlocked(() =>
    exec('PRAGMA secure_delete = ON; PRAGMA auto_vacuum = INCREMENTAL; VACUUM'),
  )
  return true
}

/** Cuts some free pages off the file, inside a transaction. Returns whether there are more. */
export function shrinkSome({ pragma }: Connection): boolean {
  if (pragma('auto_vacuum') !== INCREMENTAL) return false
  pragma(`incremental_vacuum(${PAGES_AT_ONCE})`)
  return pragma('freelist_count') > 0
}

export async function shrink(connection: Connection): Promise<void> {
  while (await connection.transaction('write', () => shrinkSome(connection))) await pause(0)
}
