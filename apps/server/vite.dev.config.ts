// `npm run dev`: the demo's development server, with the API mounted in it.
import { getRequestListener } from '@hono/node-server'
import { fileURLToPath } from 'node:url'
import { mergeConfig, type Plugin } from 'vite'
import demo from '../demo/vite.config.ts'
import { createApi } from './src/api.ts'
import { openDatabase } from './src/database.ts'

const DATA = fileURLToPath(new URL('data/dev.db', import.meta.url))

const api: Plugin = {
  name: 'api',
  configureServer(vite) {
    const database = openDatabase(process.env.DATABASE_URL, DATA)
    const { app, close } = createApi(database, () => {
      const [url] = vite.resolvedUrls?.network ?? []
      return url ? new URL(url).origin : null
    })
    const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false })
    vite.middlewares.use((request, response, next) =>
      request.url?.startsWith('/api/') ? answer(request, response) : next(),
    )
    vite.httpServer?.once('close', () => close().then(database.close))
  },
}

export default mergeConfig(demo, { plugins: [api] })
