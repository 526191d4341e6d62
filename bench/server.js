// The server's part of the benchmark, after `npm run build-site`. It runs on SQLite, or on PostgreSQL
// when TEST_DATABASE_URL is set. docs/online.md has the method and the latest figures.
import { parseArgs } from 'node:util'
import { timeBoards, timeRoomSizes } from './server/classes.js'
import { DATABASE } from './server/running.js'
import { timeThroughput } from './server/throughput.js'

const PARTS = { boards: timeBoards, throughput: timeThroughput, sizes: timeRoomSizes }

const { values, positionals } = parseArgs({
  options: {
    seconds: { type: 'string', default: '30' },
    rooms: { type: 'string', default: '100' },
  },
  allowPositionals: true,
})
const seconds = Number(values.seconds)
const rooms = Number(values.rooms)
const parts = positionals.length ? positionals : Object.keys(PARTS)
const isInBounds = seconds >= 5 && seconds <= 300 && rooms >= 1 && rooms <= 100
if (!isInBounds || !parts.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(
    'Usage: node bench/server.js [boards] [throughput] [sizes] [--seconds 5..300] [--rooms 1..100]',
  )
  process.exit(1)
}

console.log(`\nThe game server, on ${DATABASE}`)
for (const part of parts) await PARTS[part](seconds, rooms)
