import { assertValid } from '@engine/assert'
import type { Database, OpenStore, Store } from './database'
import { migrate } from './schema'

export function databaseOf(store: Store | undefined): Database {
  const database = (store as OpenStore | undefined)?.database
  assertValid(database, 'store', typeof store, 'what sqliteStore() or postgresStore() returns')
  return database!
}

/**
 * Makes or migrates the store's tables, and then tries a write. It rejects with the database's own
 * error if a guess could not be stored now, so it serves as a migration and as a health check.
 */
export async function checkStore(store: Store): Promise<void> {
  const database = databaseOf(store)
  await migrate(database)
  // Longer than a database page, so that it needs free space and fails on a full disk.
  const filler = 'x'.repeat(10_000)
  await database.transaction(`INSERT INTO gg_health VALUES ('${filler}'); DELETE FROM gg_health`)
}
