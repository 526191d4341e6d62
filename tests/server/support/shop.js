// A site with a prize game, which the demo's server does not have.
import { serve } from '@hono/node-server'
import Database from 'libsql'
import { parseArgs } from 'node:util'
import pg from 'pg'
import { createGameServer, postgresStore, sqliteStore } from 'react-guess-game/server'

const { values } = parseArgs({ options: { port: { type: 'string' }, data: { type: 'string' } } })

const { fetch } = createGameServer({
  store: values.data
    ? sqliteStore(new Database(values.data))
    : postgresStore(new pg.Pool({ connectionString: process.env.DATABASE_URL })),
  games: { jar: { max: 5000, maxGuesses: null, secret: 4321 } },
  onEnd: () => ({ coupon: crypto.randomUUID() }),
})

serve({ fetch, hostname: '127.0.0.1', port: Number(values.port) }, ({ port }) =>
  console.log(`http://localhost:${port}`),
)
