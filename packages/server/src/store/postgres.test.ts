import { once } from 'node:events'
import { createServer } from 'node:net'
import pg from 'pg'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { postgresStore } from '../index'
import { postgres } from '../testing/databases'

afterEach(() => void vi.useRealTimers())

it('a connection that never opens fails its query, and gives up its place in the pool', async () => {
  const silent = createServer((socket) => socket.resume())
  await once(silent.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void silent.close())
  const pool = new pg.Pool({ host: '127.0.0.1', port: silent.address().port })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const failed = expect(postgresStore(pool).database.rows('SELECT 1', [])).rejects.toThrow(
    'seconds',
  )
  await once(silent, 'connection')
  await vi.advanceTimersByTimeAsync(5000)
  await failed
  await vi.advanceTimersByTimeAsync(3000)
  await vi.waitFor(() => expect(pool.totalCount).toBe(0))
})

it("the pool's password and its own timeout reach its clients", () => {
  const pool = new pg.Pool({ password: 'sesame', connectionTimeoutMillis: 30_000 })
  postgresStore(pool)
  const client = new pool.Client(pool.options)
  expect([client.password, client._connectionTimeoutMillis]).toEqual(['sesame', 30_000])
})

describe.runIf(process.env.TEST_DATABASE_URL)('on a pool with no timeouts', () => {
  it("a slow query fails, while a migration, a deletion and the site's own may take longer", async () => {
    const pool = (await postgres()).connect()
    const { database } = postgresStore(pool)
    const slow = 'SELECT pg_sleep(5.2)'
    const outcomes = await Promise.allSettled([
      database.rows(slow, []),
      database.transaction(slow),
      database.erase(slow, []),
      pool.query(slow),
    ])
    expect(outcomes.map(({ reason }) => reason?.message)).toEqual([
      'Query read timeout',
      undefined,
      undefined,
      undefined,
    ])
  }, 30_000)
})
