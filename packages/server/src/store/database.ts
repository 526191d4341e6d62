export type Value = string | number

/** The little that the server needs of a database. Its SQL has `$1`, `$2`… for values. */
export interface Database {
  readonly rows: <Row>(sql: string, values: Value[]) => Promise<Row[]>
  /** For a query of at most one row. */
  readonly row: <Row>(sql: string, values: Value[]) => Promise<Row | undefined>
  /** Returns whether any row changed. */
  readonly change: (sql: string, values: Value[]) => Promise<boolean>
  /** Runs statements as one transaction, while no other process does. */
  readonly alone: (sql: string) => Promise<void>
  /** Ends a subquery so that the row that it read cannot change before the statement commits. */
  readonly holdRow: string
}

/** Where a game server keeps its state: what `sqliteStore` or `postgresStore` returns. */
export interface Store {
  readonly kind: 'sqlite' | 'postgres'
}

export interface OpenStore extends Store {
  readonly database: Database
}

/** A row's JSON, and the version that a write must still find there. 0 is no row yet. */
export interface Versioned<Data> {
  readonly version: number
  readonly data: Data
}

export const parseRow = <Data>({ version, data }: Versioned<string>): Versioned<Data> => ({
  version,
  data: JSON.parse(data) as Data,
})
