import { assertValid } from '@engine/assert'
import type { OpenStore, Store, Value } from './database'

interface PostgresPool {
  query(text: string, values?: Value[]): Promise<{ rows: unknown[]; rowCount: number | null }>
  on(event: 'error', listener: () => void): unknown
}

/** Any number will do that the site does not lock on itself. */
const MIGRATION_LOCK = 0x67756573

/** Keeps a game server's state in the site's own pg `Pool`, in tables named `gg_…`. */
export function postgresStore(pool: PostgresPool): Store {
  assertValid(pool?.query, "postgresStore's pool", typeof pool, 'a pg Pool')
  // Unheard, an idle connection that breaks would end the process. The next query reports it.
  pool.on('error', () => {})

  const rows = async <Row>(sql: string, values: Value[]): Promise<Row[]> =>
    (await pool.query(sql, values)).rows as Row[]

  const store: OpenStore = {
    kind: 'postgres',
    database: {
      rows,
      row: async <Row>(sql: string, values: Value[]) => (await rows<Row>(sql, values))[0],
      change: async (sql, values) => !!(await pool.query(sql, values)).rowCount,
      async alone(sql) {
        // The statements of one query share a transaction, and the lock lasts as long.
        await pool.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${sql}`)
      },
      holdRow: 'FOR SHARE',
    },
  }
  return store
}
