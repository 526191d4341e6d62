import { build } from 'esbuild'
import { execa } from 'execa'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))
const WORKERD = createRequire(import.meta.url)('workerd').default

// `workerd test` opens no socket, and an empty `allow` leaves the worker no network.
const CONFIG = `
using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (services = [
  (name = "site", worker = (
    modules = [(name = "worker.js", esModule = embed "worker.js")],
    compatibilityDate = "2025-01-01",
  )),
  (name = "internet", network = (allow = [])),
]);`

/** Bundles a module, loads it in Cloudflare's runtime, and runs its `test` handler. */
async function runWorker(contents: string) {
  const folder = await mkdtemp(join(tmpdir(), 'guess-worker-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await build({
    stdin: { contents, resolveDir: CHECKOUT },
    bundle: true,
    format: 'esm',
    outfile: join(folder, 'worker.js'),
  })
  await writeFile(join(folder, 'config.capnp'), CONFIG)
  return execa(WORKERD, ['test', 'config.capnp'], {
    cwd: folder,
    all: true,
    reject: false,
    timeout: 20_000,
  })
}

test.each(['crypto.randomUUID()', 'setTimeout(() => {})'])(
  'the runtime forbids %s at module level',
  async (call) => {
    const { all } = await runWorker(`${call}; export default { test() {} }`)
    expect(all).toContain('Disallowed operation called within global scope')
  },
)

test('the server loads on Cloudflare Workers', async () => {
  const { exitCode, all } = await runWorker(`
    import * as server from 'react-guess-game/server'
    export default { test() { console.log(Object.keys(server)) } }`)
  expect(exitCode, all).toBe(0)
})

test('a server with rooms can be made at module level on Cloudflare Workers', async () => {
  const { exitCode, all } = await runWorker(`
    import { createGameServer, postgresStore } from 'react-guess-game/server'

    let queries = 0
    const pool = { on() {}, query: async () => (queries++, { rows: [], rowCount: 0 }) }
    const server = createGameServer({ store: postgresStore(pool), rooms: true })

    export default {
      async test() {
        if (queries) throw new Error('The database was queried before the first request.')
        const request = new Request('https://shop.example/api/guess/room', { method: 'OPTIONS' })
        const { status } = await server.fetch(request)
        if (status !== 204) throw new Error('A preflight was answered with ' + status)
      },
    }`)
  expect(exitCode, all).toBe(0)
})
