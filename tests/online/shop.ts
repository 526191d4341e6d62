import { serve } from '@hono/node-server'
import { buildSync } from 'esbuild'
import { Hono } from 'hono'
import Sqlite from 'libsql'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createGameServer, sqliteStore } from 'react-guess-game/server'
import { test as base } from './site'

const root = fileURLToPath(new URL('../..', import.meta.url))

const REACT_PAGE = `
  import { createRoot } from 'react-dom/client'
  import { RemoteGame } from 'react-guess-game/online'
  createRoot(document.querySelector('main')).render(
    <RemoteGame server="/api" name="jar" headers={() => ({ Authorization: location.search.slice(1) })}
      renderReward={({ coupon }) => <p>Your coupon: {coupon}</p>} />,
  )`

// It gives a test the library's own calls, with nothing of the demo's in between.
const ROOM_PAGE = `
  import { createRoot } from 'react-dom/client'
  import { createRoom, useQuizRoom } from 'react-guess-game/online'
  function Photo({ code }) {
    window.room = useQuizRoom({ server: '/api', code })
    return <img {...window.room.questions[0]?.question.picture} />
  }
  window.openRoom = async (setup) =>
    createRoot(document.querySelector('main')).render(<Photo {...await createRoom('/api', setup)} />)`

const elementPage = (server) => `
  <script src="/guess-game.js"></script>
  <script>
    const game = document.createElement('guess-game')
    game.headers = async () => ({ Authorization: location.search.slice(1) })
    game.setAttribute('server', '${server}')
    game.setAttribute('name', 'jar')
    addEventListener('gg-reward', ({ detail }) => (document.title = detail.coupon))
    document.querySelector('main').append(game)
  </script>`

const pageOf = (body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title>
  <link rel="stylesheet" href="/styles.css"><header><h1>Shop</h1></header><main></main>${body}`

async function listen(app) {
  const server = serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' })
  await once(server, 'listening')
  return { server, origin: `http://127.0.0.1:${server.address().port}` }
}

/** A shop with a prize game, a partner's site that it allows, and a stranger's that it does not. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  shop: async ({}, provide) => {
    const app = new Hono()
    const file = (name, type) => (context) =>
      context.body(readFileSync(`${root}/dist/${name}`), 200, { 'Content-Type': type })
    app.get('/guess-game.js', file('guess-game.js', 'text/javascript'))
    app.get('/guess-game.online.js', file('guess-game.online.js', 'text/javascript'))
    app.get('/styles.css', file('styles.css', 'text/css'))
    app.get('/element', (context) => context.html(pageOf(elementPage(`${own.origin}/api`))))
    for (const [name, contents] of Object.entries({ react: REACT_PAGE, room: ROOM_PAGE })) {
      app.get(`/${name}`, (context) => context.html(pageOf(`<script src="/${name}.js"></script>`)))
      app.get(`/${name}.js`, (context) => {
        const stdin = { contents, loader: 'jsx', resolveDir: root }
        const { outputFiles } = buildSync({ stdin, bundle: true, write: false, jsx: 'automatic' })
        return context.body(outputFiles[0].text, 200, { 'Content-Type': 'text/javascript' })
      })
    }
    app.all('/api/*', (context) => game.fetch(context.req.raw))

    const [own, partner, stranger] = await Promise.all([listen(app), listen(app), listen(app)])
    const game = createGameServer({
      store: sqliteStore(new Sqlite(':memory:')),
      games: { jar: { question: 'How many beans?', max: 1e6, maxGuesses: 2, secret: 731942 } },
      player: (request) => request.headers.get('Authorization') || null,
      onEnd: ({ player, result }) =>
        result.status === 'won' ? { coupon: `BEANS-${player}` } : undefined,
      rooms: true,
      pictures: true,
      origins: [partner.origin],
    })
    await provide({ own: own.origin, partner: partner.origin, stranger: stranger.origin })
    await game.close()
    for (const { server } of [own, partner, stranger]) server.close().closeAllConnections()
  },
})
