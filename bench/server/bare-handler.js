// The baseline: one read and one committed write for each request, with apps/server's adapter and
// its settings for durability.
import { serve } from '@hono/node-server'
import Database from 'libsql'
import { parseArgs } from 'node:util'
import pg from 'pg'

const TABLE = 'CREATE TABLE plays (id TEXT PRIMARY KEY, data TEXT NOT NULL)'
const READ = 'SELECT data FROM plays WHERE id = $1'
const WRITE = 'INSERT INTO plays VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET data = $2'

function onSqlite(file) {
  const database = new Database(file)
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${TABLE}`)
  const [read, write] = [READ, WRITE].map((sql) => database.prepare(sql.replaceAll('$', '?')))
  return {
    read: (values) => read.get(values),
    // As in `sqliteStore`: with libsql, only a COMMIT shows that a write has been stored.
    write(values) {
      database.exec('BEGIN IMMEDIATE')
      write.run(values)
      database.exec('COMMIT')
    },
  }
}

async function onPostgres(connectionString) {
  const pool = new pg.Pool({ connectionString })
  await pool.query(TABLE)
  return {
    read: async (values) => (await pool.query(READ, values)).rows[0],
    write: (values) => pool.query(WRITE, values),
  }
}

const { values } = parseArgs({ options: { port: { type: 'string' }, data: { type: 'string' } } })
const { read, write } = await (values.data
  ? onSqlite(values.data)
  : onPostgres(process.env.DATABASE_URL))

async function fetch(request) {
  const { token, action } = await request.json()
  const row = await read([token])
  const turns = [...JSON.parse(row?.data ?? '[]'), { guess: action.guess, verdict: 'low' }]
  await write([token, JSON.stringify(turns)])
  const headers = { 'Content-Type': 'application/json' }
  return new Response(JSON.stringify({ view: { play: { turns } } }), { headers })
}

serve({ fetch, hostname: '127.0.0.1', port: Number(values.port) }, ({ port }) =>
  console.log(`http://localhost:${port}`),
)
