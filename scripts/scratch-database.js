// An empty database for a server process, for the tests and the benchmark.
import Sqlite from 'libsql'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'

/** A file in a folder of its own. */
export async function scratchSqlite() {
  const folder = await mkdtemp(join(tmpdir(), 'guess-sqlite-'))
  return { file: join(folder, 'guess.db'), remove: () => rm(folder, { recursive: true }) }
}

/** A schema of its own in the database at TEST_DATABASE_URL. */
export async function scratchPostgres() {
  const url = new URL(process.env.TEST_DATABASE_URL)
  const schema = `test_${crypto.randomUUID().replaceAll('-', '')}`
  const pool = new pg.Pool({ connectionString: url.href, allowExitOnIdle: true })
  await pool.query(`CREATE SCHEMA ${schema}`)
  url.searchParams.set('options', `-c search_path=${schema}`)
  return {
    url: url.href,
    remove: () => pool.query(`DROP SCHEMA ${schema} CASCADE`).finally(() => pool.end()),
  }
}

/** A connection that no server uses, so it sees only what has been committed. */
export function secondConnection({ file, url }) {
  if (url) {
    const pool = new pg.Pool({ connectionString: url, max: 1 })
    return {
      query: async (sql, values) => (await pool.query(sql, values)).rows,
      close: () => pool.end(),
    }
  }
  const database = new Sqlite(file)
  database.exec('PRAGMA busy_timeout = 5000')
  return {
    query: async (sql, values = []) => database.prepare(sql.replaceAll('$', '?')).all(values),
    close: async () => void database.close(),
  }
}
