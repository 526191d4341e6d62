import { describe, expect, it, vi } from 'vitest'
import { sqliteStore } from '../index'
import { browser, guessesIn, serve } from '../testing/browsers'
import { sqlite } from '../testing/databases'

const games = { jar: { max: 5000, secret: 1234 } }

const SETTINGS = {
  "SQLite's defaults": 'PRAGMA journal_mode = DELETE',
  WAL: 'PRAGMA journal_mode = WAL',
  'a short busy timeout': 'PRAGMA busy_timeout = 20',
}

const LOCKS = {
  'a writer': 'BEGIN IMMEDIATE',
  'a writer that shuts out readers': 'BEGIN EXCLUSIVE',
  'a reader': 'BEGIN; SELECT * FROM gg_rounds',
}

async function guessesOnDisk(database) {
  const [{ data }] = await database.query('SELECT data FROM gg_rounds')
  return guessesIn(JSON.parse(data))
}

describe.each(Object.entries(SETTINGS))('with %s', (_, pragmas) => {
  async function afterOneGuess() {
    const database = await sqlite(pragmas)
    const connection = database.connect()
    const tries = vi.fn(() => connection.inTransaction)
    const watched = Object.create(connection, { inTransaction: { get: tries } })
    const server = serve({ store: () => sqliteStore(watched) }, { games })
    const game = browser(server).game('jar')
    await game.guess(1)
    return { database, connection, tries, game }
  }

  /** Sends the second guess, and waits until the server has tried the database. */
  async function guessAgainstLock({ tries, game }) {
    tries.mockClear()
    const reply = game.guess(2, 1)
    await vi.waitFor(() => expect(tries).toHaveBeenCalled())
    return { reply }
  }

  it.each(Object.entries(LOCKS))('a guess waits for %s, and all are stored', async (_, lock) => {
    const played = await afterOneGuess()
    const other = played.database.connect()
    other.exec(lock)
    const { reply } = await guessAgainstLock(played)
    other.exec('COMMIT')
    expect(guessesIn(await reply)).toEqual([1, 2])
    await played.game.guess(3, 2)
    expect(await guessesOnDisk(played.database)).toEqual([1, 2, 3])
    expect(() => other.exec('BEGIN EXCLUSIVE; COMMIT'), 'no lock is left behind').not.toThrow()
  })

  it("a guess stays out of a transaction of the site's, which may be rolled back", async () => {
    const played = await afterOneGuess()
    played.connection.exec('BEGIN')
    const { reply } = await guessAgainstLock(played)
    played.connection.exec('ROLLBACK')
    expect(guessesIn(await reply)).toEqual([1, 2])
    expect(await guessesOnDisk(played.database)).toEqual([1, 2])
  })

  it("after the site's own write met a lock, no guess is answered that is not stored", async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const { database, connection, game } = await afterOneGuess()
    connection.exec('CREATE TABLE orders (id)')
    const order = connection.prepare('INSERT INTO orders VALUES (1)')
    const other = database.connect()
    other.exec('BEGIN IMMEDIATE')
    expect(() => order.run()).toThrow('locked')
    other.exec('COMMIT')

    expect(await game.guess(2, 1)).toEqual({ problem: 'unavailable' })
    order.run()
    await game.guess(2, 1)
    expect(await guessesOnDisk(database)).toEqual([1, 2])
  })
})
