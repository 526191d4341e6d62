import type { Database } from './database'

/**
 * Each step runs once, in order, and a released one never changes. Two processes may both run a
 * step, so it must do no harm the second time. Times are milliseconds, as doubles, which both
 * drivers read as numbers.
 */
const MIGRATIONS = [
  `CREATE TABLE IF NOT EXISTS gg_rounds (
    game TEXT NOT NULL, player TEXT NOT NULL, round INTEGER NOT NULL,
    version INTEGER NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (game, player, round)
  );
  CREATE TABLE IF NOT EXISTS gg_rooms (
    code TEXT PRIMARY KEY, used_at DOUBLE PRECISION NOT NULL,
    version INTEGER NOT NULL, data TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS gg_rooms_used_at ON gg_rooms (used_at);
  CREATE TABLE IF NOT EXISTS gg_seats (
    code TEXT NOT NULL, id TEXT NOT NULL, place INTEGER NOT NULL, name TEXT NOT NULL,
    first_round INTEGER NOT NULL, removed INTEGER NOT NULL, here_until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (code, id), UNIQUE (code, place)
  );
  CREATE TABLE IF NOT EXISTS gg_plays (
    code TEXT NOT NULL, round INTEGER NOT NULL, id TEXT NOT NULL,
    version INTEGER NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (code, round, id)
  )`,
]

export async function migrate(database: Database): Promise<void> {
  await database.alone('CREATE TABLE IF NOT EXISTS gg_schema (version INTEGER PRIMARY KEY)')
  const done = (await database.rows('SELECT version FROM gg_schema', [])).length
  if (done > MIGRATIONS.length) {
    throw new Error('react-guess-game: this database is from a newer release. Update the package.')
  }
  for (const [index, sql] of MIGRATIONS.entries()) {
    if (index < done) continue
    await database.alone(
      `${sql}; INSERT INTO gg_schema VALUES (${index + 1}) ON CONFLICT DO NOTHING`,
    )
  }
}
