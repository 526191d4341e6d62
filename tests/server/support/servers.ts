import { describe, onTestFinished } from 'vitest'
import { scratchPostgres, scratchSqlite } from '../../../scripts/scratch-database.js'
import { SITE, startServer } from '../../../scripts/server-process.js'

/** `.ci/run` always has one. */
export const HAS_POSTGRES = !!process.env.TEST_DATABASE_URL

const untilTestEnds = (make) => async () => {
  const database = await make()
  onTestFinished(async () => void (await database.remove()))
  return database
}

export const sqlite = untilTestEnds(scratchSqlite)
export const postgres = untilTestEnds(scratchPostgres)

/** Runs a suite on each real database. `open` gives a test an empty one. */
export function onEachDatabase(suite) {
  describe('on SQLite', () => suite(sqlite))
  describe.runIf(HAS_POSTGRES)('on PostgreSQL', () => suite(postgres))
}

const starterOf =
  (script) =>
  async (database, ...args) => {
    const server = await startServer(script, database, { args })
    onTestFinished(async () => void (await server.stop()))
    return server
  }

export const startSite = starterOf(SITE)
export const startShop = starterOf(new URL('shop.js', import.meta.url))
