import { assertValid } from '@engine/assert'
import type { Dialect, OpenStore, Store, Value } from './database'

interface PostgresPool {
  query(text: string, values?: Value[]): Promise<{ rows: unknown[]; rowCount: number | null }>
  on(event: 'error', listener: () => void): unknown
}

/** Any number will do that the site does not lock on itself. */
const MIGRATION_LOCK = 0x67756573

const DIALECT: Dialect = {
  fromJson(value, columns) {
    const typed = Object.entries(columns).map(([name, type]) => `${name} ${type}`)
    return `(SELECT * FROM json_to_recordset(${value}) AS json_rows (${typed.join(', ')}))`
  },
  toJson: (columns) => `CAST(json_agg(json_build_array(${columns})) AS TEXT)`,
  lockRows: 'FOR UPDATE',
}

/** Keeps a game server's state in the site's own pg `Pool`, in tables named `gg_…`. */
export function postgresStore(pool: PostgresPool): Store {
  assertValid(pool?.query, "postgresStore's pool", typeof pool, 'a pg Pool')
  // Without a listener, an idle connection that breaks ends the process. The next query reports it.
  pool.on('error', () => {})

  const rows = async <Row>(sql: string, values: Value[]): Promise<Row[]> =>
    (await pool.query(sql, values)).rows as Row[]

  const store: OpenStore = {
    kind: 'postgres',
    database: {
      rows,
      row: async <Row>(sql: string, values: Value[]) => (await rows<Row>(sql, values))[0],
      change: async (sql, values) => !!(await pool.query(sql, values)).rowCount,
      changeRooms(update, after, values) {
        // As one statement it needs no connection to itself, and works behind any pooler.
        const steps = [
          `changed AS (${update} RETURNING code, version, revision)`,
          ...after.slice(0, -1).map((sql, index) => `step${index} AS (${sql})`),
        ]
        return rows(`WITH ${steps.join(', ')} ${after.at(-1)}`, values)
      },
      async transaction(sql) {
        // The statements of one query share a transaction, and the lock lasts as long.
        await pool.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${sql}`)
      },
      scrub: async () => {},
      ...DIALECT,
    },
  }
  return store
}
