import type { HttpBindings } from '@hono/node-server'
import { Hono } from 'hono'
import { checkStore, createGameServer } from 'react-guess-game/server'
import type { Database } from './database.ts'

/** The routes under `/api`. */
export interface Api {
  readonly app: Hono<{ Bindings: HttpBindings }>
  /** Answers the game's requests under way, long polls too. */
  readonly close: () => Promise<void>
}

const NO_STORE = { 'Cache-Control': 'no-store' }

/** `sharedOrigin` gives the address that phones can open, if there is one. */
export function createApi(
  database: Database,
  sharedOrigin: () => string | null,
  isBehindProxy = false,
): Api {
  const addresses = new WeakMap<Request, string | undefined>()
  const game = createGameServer({
    store: database.store,
    rooms: true,
    pictures: true,
    address: (request) => addresses.get(request),
  })

  const app: Api['app'] = new Hono()
  app.all('/api/guess/*', ({ req, env }) => {
    // Only the last entry is the proxy's own. The visitor may have written the others.
    const forwarded = isBehindProxy && req.header('x-forwarded-for')?.split(',').at(-1)?.trim()
    addresses.set(req.raw, forwarded || env.incoming.socket.remoteAddress)
    return game.fetch(req.raw)
  })
  app.get('/api/site', (context) => context.json({ origin: sharedOrigin() }, 200, NO_STORE))
  app.get('/api/health', (context) =>
    checkStore(database.store).then(
      () => context.json({ database: 'up' }, 200, NO_STORE),
      () => context.json({ database: 'down' }, 503, NO_STORE),
    ),
  )
  return { app, close: game.close }
}
