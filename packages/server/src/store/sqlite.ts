import { assertValid } from '@engine/assert'
import { pause } from '../pause'
import type { OpenStore, Store } from './database'

interface Statement {
  all(...values: unknown[]): unknown[]
  get(...values: unknown[]): unknown
  run(...values: unknown[]): { changes: number }
}

interface SqliteDatabase {
  prepare(sql: string): Statement
  exec(sql: string): unknown
  readonly inTransaction: boolean
}

/** Less than the 10 seconds after which a page gives up on its request. */
const LOCK_WAIT_MS = 4000
const RETRY_MS = 10

const BEGIN = {
  // A plain BEGIN takes no lock until something is read.
  read: 'BEGIN; SELECT 1 FROM sqlite_master LIMIT 1',
  write: 'BEGIN IMMEDIATE',
}

const isLocked = (error: unknown): boolean => String(error).includes('is locked')

/** Keeps a game server's state in the site's own libsql `Database`, in tables named `gg_…`. */
export function sqliteStore(database: SqliteDatabase): Store {
  assertValid(database?.prepare, "sqliteStore's database", typeof database, 'a libsql Database')
  const statements = new Map<string, Statement>()

  function run<Outcome>(sql: string, call: (statement: Statement) => unknown): Outcome {
    const statement = statements.get(sql) ?? database.prepare(sql.replaceAll('$', '?'))
    // A statement that has failed can repeat its error, so only one that worked is kept.
    statements.delete(sql)
    const outcome = call(statement) as Outcome
    statements.set(sql, statement)
    return outcome
  }

  /**
   * libsql does not reset a prepared statement that meets a lock. Later writes then report success
   * and are never committed. So `exec` takes the lock first, and only a COMMIT counts as success.
   */
  function tryTransaction<Outcome>(lock: 'read' | 'write', work: () => Outcome): Outcome {
    // The site may roll its own transaction back, so nothing of ours may become part of it.
    if (database.inTransaction) throw new Error("The database is locked by the site's transaction.")
    try {
      database.exec(BEGIN[lock])
      const outcome = work()
      database.exec('COMMIT')
      return outcome
    } finally {
      if (database.inTransaction) database.exec('ROLLBACK')
    }
  }

  /** Waits for a lock with timers, since SQLite's own busy timeout stops the whole process. */
  async function transaction<Outcome>(
    lock: 'read' | 'write',
    work: () => Outcome,
  ): Promise<Outcome> {
    const deadline = performance.now() + LOCK_WAIT_MS
    for (;;) {
      try {
        return tryTransaction(lock, work)
      } catch (error) {
        if (!isLocked(error) || performance.now() > deadline) throw error
      }
      await pause(RETRY_MS)
    }
  }

  const store: OpenStore = {
    kind: 'sqlite',
    database: {
      rows: (sql, values) => transaction('read', () => run(sql, (query) => query.all(values))),
      row: (sql, values) => transaction('read', () => run(sql, (query) => query.get(values))),
      change: (sql, values) =>
        transaction('write', () => run(sql, (query) => query.run(values).changes > 0)),
      alone: (sql) => transaction('write', () => void database.exec(sql)),
      // SQLite runs one write at a time.
      holdRow: '',
    },
  }
  return store
}
