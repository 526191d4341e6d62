import { assertValid } from '@engine/assert'
import { pause } from '../time'
import type { Dialect, OpenStore, Store, Value } from './database'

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

const DIALECT: Dialect = {
  fromJson(value, columns) {
    const picked = Object.keys(columns).map((name) => `value ->> '${name}' AS ${name}`)
    return `(SELECT ${picked.join(', ')} FROM json_each(${value}))`
  },
  toJson: (columns) => `json_group_array(json_array(${columns}))`,
  // SQLite runs one write at a time.
  lockRows: '',
}

/** A prepared statement, and which value goes in each of its `?`. */
interface Prepared {
  readonly statement: Statement
  readonly order: readonly number[]
}

function prepare(database: SqliteDatabase, sql: string): Prepared {
  const order = [...sql.matchAll(/\$(\d+)/g)].map(([, number]) => Number(number) - 1)
  return { statement: database.prepare(sql.replace(/\$\d+/g, '?')), order }
}

/** Other drivers have methods of the same names, which take or give something else. */
function worksLikeLibsql(database: SqliteDatabase): boolean {
  try {
    const row = database.prepare('SELECT ? AS echo').get([7]) as { echo?: unknown }
    return row.echo === 7 && typeof database.inTransaction === 'boolean'
  } catch {
    return false
  }
}

/** Keeps a game server's state in the site's own libsql `Database`, in tables named `gg_…`. */
export function sqliteStore(database: SqliteDatabase): Store {
  const given = database?.constructor?.name ?? typeof database
  const expected =
    'an open Database of "libsql". "node:sqlite" and drivers with promises do not fit'
  assertValid(worksLikeLibsql(database), "sqliteStore's database", given, expected)
  const statements = new Map<string, Prepared>()

  function run<Outcome>(method: keyof Statement, sql: string, values: Value[]): Outcome {
    const prepared = statements.get(sql) ?? prepare(database, sql)
    // A statement that has failed can repeat its error, so only one that worked is kept.
    statements.delete(sql)
    const outcome = prepared.statement[method](prepared.order.map((index) => values[index]))
    statements.set(sql, prepared)
    return outcome as Outcome
  }

  function changeRooms<Row>(update: string, after: string[], values: Value[]): Row[] {
    const changed = run('all', `${update} RETURNING code, version, revision`, values)
    const columns = { code: 'TEXT', version: 'INTEGER', revision: 'INTEGER' } as const
    // Without MATERIALIZED, a join parses this JSON again for each row of its other table.
    const table = `WITH changed AS MATERIALIZED ${DIALECT.fromJson(`$${values.length + 1}`, columns)}`
    const all = [...values, JSON.stringify(changed)]
    return after.map((sql) => run<Row[]>('all', `${table} ${sql}`, all)).at(-1)!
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
      rows: (sql, values) => transaction('read', () => run('all', sql, values)),
      row: (sql, values) => transaction('read', () => run('get', sql, values)),
      change: (sql, values) =>
        transaction('write', () => run<{ changes: number }>('run', sql, values).changes > 0),
      changeRooms: (...statements) => transaction('write', () => changeRooms(...statements)),
      transaction: (sql) => transaction('write', () => void database.exec(sql)),
      ...DIALECT,
    },
  }
  return store
}
