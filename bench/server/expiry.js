// A server that gets no request finds that all its rooms have expired.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { statSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { secondConnection } from '../../scripts/scratch-database.js'
import { SITE, startServer } from '../../scripts/server-process.js'
import { printTable, printTarget, tenths } from '../report.js'
import { openClasses } from './players.js'
import { withDatabase, withProcess } from './running.js'

const REPORTER = new URL('report-longest-block.js', import.meta.url).href
const ROOMS = 20_000
const PUPILS = 30
/** One room in four has a photo of 277 kB. */
const PHOTO_LENGTH = Math.ceil((277_000 * 4) / 3)
const AT_ONCE = 500
const LATE_MS = 15 * 60_000
/** Of the space. PostgreSQL keeps that of its indexes, for later rows. */
const MOST_SHARE = 0.1
const TABLES = ['gg_rooms', 'gg_seats', 'gg_plays', 'gg_pictures']

async function playOneClass(server) {
  const [{ pupils }] = await openClasses([server], 1, PUPILS)
  for (let turn = 0; turn < 7; turn++) await Promise.all(pupils.map((pupil) => pupil.guess()))
}

/** Copies the one class straight in the database, since the limits allow 120 rooms a minute. */
async function copyRoom({ query }) {
  const [{ code }] = await query('SELECT code FROM gg_rooms')
  for (let first = 2; first <= ROOMS; first += AT_ONCE) {
    const last = Math.min(first + AT_ONCE - 1, ROOMS)
    const numbers = `WITH RECURSIVE n (i) AS (SELECT ${first} UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`
    for (const table of ['gg_rooms', 'gg_seats', 'gg_plays']) {
      const [row] = await query(`SELECT * FROM ${table} LIMIT 1`)
      const columns = Object.keys(row).filter((name) => name !== 'code')
      await query(`${numbers} INSERT INTO ${table} (code, ${columns})
        SELECT 'COPY' || i, ${columns} FROM n CROSS JOIN ${table} WHERE code = '${code}'`)
    }
    await query(
      `${numbers} INSERT INTO gg_pictures (code, id, type, bytes, base64)
       SELECT 'COPY' || i, 'photo', 'image/jpeg', 277000, $1 FROM n WHERE i % 4 = 0`,
      [randomBytes(PHOTO_LENGTH).toString('base64').slice(0, PHOTO_LENGTH)],
    )
  }
  await query('UPDATE gg_rooms SET expires_at = 1')
}

async function megabytesOf({ file }, { query }) {
  if (file) {
    const sizeOf = (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0
    return (sizeOf(file) + sizeOf(`${file}-wal`)) / 1e6
  }
  const sizes = TABLES.map((table) => `pg_total_relation_size('${table}')`)
  const [{ bytes }] = await query(`SELECT ${sizes.join(' + ')} AS bytes`)
  return bytes / 1e6
}

async function longestBlock({ child }) {
  child.send('longest block')
  return (await once(child, 'message'))[0].longestMs
}

async function sweep(database, connection) {
  const megabytes = () => megabytesOf(database, connection)
  const before = await megabytes()
  const server = await startServer(SITE, database, { execArgv: ['--import', REPORTER] })
  try {
    // The time that it took to start is no block.
    await longestBlock(server)
    const start = performance.now()
    while ((await connection.query('SELECT 1 FROM gg_rooms LIMIT 1')).length) {
      if (performance.now() - start > LATE_MS)
        throw new Error(`Rooms are left. ${server.printed()}`)
      await pause(500)
    }
    const seconds = Math.round((performance.now() - start) / 1000)
    // The space comes back after the last room has gone.
    for (let waited = 0; waited < 180 && (await megabytes()) > before * MOST_SHARE; waited++)
      await pause(1000)
    await pause(1000)
    return {
      seconds,
      'longest block, ms': Math.round(await longestBlock(server)),
      'MB before': Math.round(before),
      'MB after': tenths(await megabytes()),
    }
  } finally {
    await server.stop('SIGTERM')
  }
}

export async function timeExpiry() {
  const row = await withDatabase(async (database) => {
    await withProcess(SITE, database, playOneClass)
    const connection = secondConnection(database)
    try {
      await copyRoom(connection)
      return await sweep(database, connection)
    } finally {
      await connection.close()
    }
  })
  printTable('20,000 rooms expire together', { Sweep: row })
  printTarget('The longest block in ms', row['longest block, ms'], 100)
  printTarget(
    'The space still taken, in percent',
    (100 * row['MB after']) / row['MB before'],
    100 * MOST_SHARE,
  )
}
