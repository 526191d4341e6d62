import { getRequestListener } from '@hono/node-server'
import { expect } from '@playwright/test'
import react from '@vitejs/plugin-react'
import Database from 'libsql'
import { writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { createServer } from 'vite'
import { test as base } from './support/clean-console'
import { gameIn } from './support/player'

const built = (name: string) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url))

const PAGE = `<link rel="icon" href="data:,"><main></main><script type="module" src="/main.jsx"></script>`

const MAIN = `
  import { createRoot } from 'react-dom/client'
  import { App } from './app'
  createRoot(document.querySelector('main')).render(<App />)`

// The hook is in the edited component, so Fast Refresh runs its effects again.
const app = (title: string) => `
  import { GuessHistory, GuessInput } from 'react-guess-game'
  import { useRemoteGame } from 'react-guess-game/online'
  export function App() {
    const { game } = useRemoteGame({ server: '/api', name: 'jar' })
    return game && <><h1>${title}</h1><GuessInput game={game} /><GuessHistory game={game} /></>
  }`

const save = (name: string, text: string) => writeFile(base.info().outputPath(name), text)

/** Its `baseURL` is a Vite development server, with a game server under `/api`. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  baseURL: async ({}, provide, { outputDir }) => {
    await save('index.html', PAGE)
    await save('main.jsx', MAIN)
    await save('app.jsx', app('Before'))
    const { createGameServer, sqliteStore } = await import('../../dist/server.js')
    const games = createGameServer({
      store: sqliteStore(new Database(':memory:')),
      games: { jar: { secret: 42 } },
    })
    const api = getRequestListener(games.fetch, { overrideGlobalObjects: false })
    const vite = await createServer({
      root: outputDir,
      cacheDir: `${outputDir}/.vite`,
      configFile: false,
      logLevel: 'error',
      server: { port: 0, host: '127.0.0.1' },
      resolve: {
        alias: {
          'react-guess-game/online': built('online.js'),
          'react-guess-game': built('index.js'),
        },
      },
      plugins: [
        react({ include: /\.jsx$/ }),
        { name: 'api', configureServer: ({ middlewares }) => void middlewares.use('/api', api) },
      ],
    })
    await vite.listen()
    await provide(vite.resolvedUrls!.local[0])
    await vite.close()
    await games.close()
  },
})

test('an online game plays on after a file is saved under Fast Refresh', async ({ page }) => {
  await page.goto('')
  const { field, guess, turns } = gameIn(page)
  await guess('20')
  await expect(turns).toHaveText(['20 Too low'])
  await field.fill('60')

  await save('app.jsx', app('After'))
  await expect(page.getByRole('heading')).toHaveText('After')
  // The typed text shows that the page was refreshed in place, and not reloaded.
  await expect(field).toHaveValue('60')
  await field.press('Enter')
  await expect(turns).toHaveText(['20 Too low', '60 Too high'])
})
