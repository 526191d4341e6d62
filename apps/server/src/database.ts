import Sqlite from 'libsql'
import { mkdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import pg from 'pg'
import { postgresStore, sqliteStore, type Store } from 'react-guess-game/server'

/** Short, so that a player hears of a failure before their page gives up on the request. */
const TIMEOUT_MS = 4000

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
  database.exec(`PRAGMA busy_timeout = ${TIMEOUT_MS}; PRAGMA journal_mode = WAL`)
  database.exec('PRAGMA busy_timeout = 0')
  // Waiting for the disk at each guess would hold up every room. A kill still loses nothing.
  database.exec('PRAGMA synchronous = NORMAL')
  return {
    store: sqliteStore(database),
    name: file,
    close: async () => database.close(),
  }
}

function openPostgres(connectionString: string): Database {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  })
  return {
    store: postgresStore(pool),
    name: 'PostgreSQL, at DATABASE_URL',
    close: () => pool.end(),
  }
}

/** PostgreSQL if there is a `url`, and otherwise the SQLite `file`, which is made if it is missing. */
export const openDatabase = (url: string | undefined, file: string): Database =>
  url ? openPostgres(url) : openSqlite(resolve(file))
