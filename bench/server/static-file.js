// The baseline for a photo: the file at `--data`, served as apps/server serves the demo's files.
import { serve } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { parseArgs } from 'node:util'

const { values } = parseArgs({ options: { port: { type: 'string' }, data: { type: 'string' } } })
const { fetch } = new Hono().get('*', serveStatic({ path: values.data }))

serve({ fetch, hostname: '127.0.0.1', port: Number(values.port) }, ({ port }) =>
  console.log(`http://localhost:${port}`),
)
