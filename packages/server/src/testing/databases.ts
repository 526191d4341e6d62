import Database from 'libsql'
import pg from 'pg'
import { describe, onTestFinished } from 'vitest'
import { scratchPostgres, scratchSqlite } from '../../../../scripts/scratch-database.js'
import { postgresStore, sqliteStore } from '../index'

// `.ci/run` sets it. Without it, the suites run on SQLite alone.
const POSTGRES = process.env.TEST_DATABASE_URL

/** A file. Each store has its own connection, and so has `query`, which sees only what is committed. */
export async function sqlite(pragmas = 'PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF') {
  const { file, remove } = await scratchSqlite()
  const connections = []
  function connect() {
    connections.push(new Database(file))
    connections.at(-1).exec(pragmas)
    return connections.at(-1)
  }
  const own = connect()
  onTestFinished(async () => {
    connections.forEach((each) => each.close())
    await remove()
  })
  return {
    connect,
    file,
    store: () => sqliteStore(connect()),
    storeOn: sqliteStore,
    query: async (sql) => own.prepare(sql).all(),
  }
}

/** A schema of its own. Each store has its own pool, as each process would. */
export async function postgres() {
  const { url, remove } = await scratchPostgres()
  const pools = []
  function connect(options) {
    pools.push(new pg.Pool({ connectionString: url, ...options }))
    return pools.at(-1)
  }
  const own = connect()
  onTestFinished(async () => {
    await Promise.all(pools.map((each) => each.end()))
    await remove()
  })
  return {
    url,
    connect,
    store: () => postgresStore(connect()),
    storeOn: postgresStore,
    query: async (sql) => (await own.query(sql)).rows,
  }
}

/** Runs a suite on each real database. `open` gives a test an empty one. */
export function onEachDatabase(suite) {
  describe('on SQLite', () => suite(() => sqlite()))
  describe.runIf(POSTGRES)('on PostgreSQL', () => suite(postgres))
}
