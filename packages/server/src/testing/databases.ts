import Database from 'libsql'
import pg from 'pg'
import { describe, onTestFinished } from 'vitest'
import { postgresStore, sqliteStore } from '../index'

// `.ci/run` sets it. Without it, the suites run on SQLite alone.
const POSTGRES = process.env.TEST_DATABASE_URL

function sqlite() {
  const database = new Database(':memory:')
  onTestFinished(() => void database.close())
  return { store: () => sqliteStore(database), query: async (sql) => database.prepare(sql).all() }
}

/** A schema of its own. Each store has its own pool, as each process would. */
async function postgres() {
  const schema = `test_${crypto.randomUUID().replaceAll('-', '')}`
  const pools = []
  function pool() {
    pools.push(new pg.Pool({ connectionString: POSTGRES, options: `-c search_path=${schema}` }))
    return pools.at(-1)
  }
  const own = pool()
  await own.query(`CREATE SCHEMA ${schema}`)
  onTestFinished(async () => {
    await own.query(`DROP SCHEMA ${schema} CASCADE`)
    await Promise.all(pools.map((each) => each.end()))
  })
  return { store: () => postgresStore(pool()), query: async (sql) => (await own.query(sql)).rows }
}

/** Runs a suite on each real database. `open` gives a test an empty one. */
export function onEachDatabase(suite) {
  describe('on SQLite', () => suite(async () => sqlite()))
  describe.runIf(POSTGRES)('on PostgreSQL', () => suite(postgres))
}
