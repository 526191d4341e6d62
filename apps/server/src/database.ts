import Sqlite from 'libsql'
import { mkdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import pg from 'pg'
import { postgresStore, sqliteStore, type Store } from 'react-guess-game/server'

const LOCK_WAIT_MS = 4000

/** An open database of either kind. */
export interface Database {
  readonly store: Store
  /** Fit to print: it holds no password. */
  readonly name: string
  readonly close: () => Promise<unknown>
}

function openSqlite(file: string): Database {
  mkdirSync(dirname(file), { recursive: true })
  const database = new Sqlite(file)
  // The timeout is for the switch to WAL alone. The store waits for locks without blocking.
  database.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; PRAGMA journal_mode = WAL`)
  database.exec('PRAGMA busy_timeout = 0')
  // Each commit waits for the disk, so a power cut loses nothing that was answered.
  database.exec('PRAGMA synchronous = FULL')
  return {
    store: sqliteStore(database),
    name: file,
    close: async () => database.close(),
  }
}

function openPostgres(connectionString: string): Database {
  const pool = new pg.Pool({ connectionString })
  return {
    store: postgresStore(pool),
    name: 'PostgreSQL, at DATABASE_URL',
    close: () => pool.end(),
  }
}

/** PostgreSQL if there is a `url`, and otherwise the SQLite `file`, which is made if it is missing. */
export const openDatabase = (url: string | undefined, file: string): Database =>
  url ? openPostgres(url) : openSqlite(resolve(file))
