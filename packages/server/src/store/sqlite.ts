import { demand } from '@engine/demand'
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

/** Keeps a game server's state in the site's own libsql `Database`, in tables named `gg_…`. */
export function sqliteStore(database: SqliteDatabase): Store {
  demand(database?.prepare, "sqliteStore's database", typeof database, 'a libsql Database')
  const statements = new Map<string, Statement>()

  async function run<Outcome>(
    sql: string,
    call: (statement: Statement) => unknown,
  ): Promise<Outcome> {
    const statement = statements.get(sql) ?? database.prepare(sql.replaceAll('$', '?'))
    // A statement that has failed once stays unusable, so only one that worked is kept.
    statements.delete(sql)
    const outcome = call(statement) as Outcome
    statements.set(sql, statement)
    return outcome
  }

  const store: OpenStore = {
    kind: 'sqlite',
    database: {
      rows: (sql, values) => run(sql, (statement) => statement.all(values)),
      row: (sql, values) => run(sql, (statement) => statement.get(values)),
      change: (sql, values) => run(sql, (statement) => statement.run(values).changes > 0),
      async alone(sql) {
        database.exec('BEGIN IMMEDIATE')
        try {
          database.exec(`${sql}; COMMIT`)
        } finally {
          if (database.inTransaction) database.exec('ROLLBACK')
        }
      },
      // SQLite runs one write at a time.
      holdRow: '',
    },
  }
  return store
}
