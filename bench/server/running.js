import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { scratchPostgres, scratchSqlite } from '../../scripts/scratch-database.js'
import { startServer } from '../../scripts/server-process.js'

export const DATABASE = process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'SQLite'

const REPORTER = new URL('report-usage.js', import.meta.url).href

/** With `fetch`, the players would use more of the machine than the server does. */
const postWith = (agent, port) => (route, body) =>
  new Promise((resolve, reject) => {
    const path = `/api/guess/v1/${route}`
    const sent = request({ agent, host: '127.0.0.1', port, path, method: 'POST' }, (response) => {
      let text = ''
      response.on('data', (chunk) => (text += chunk))
      response.on('error', reject)
      response.on('end', () => {
        if (response.statusCode === 200) resolve(JSON.parse(text).view)
        else reject(new Error(`The server answered ${response.statusCode}: ${text}`))
      })
    })
    sent.on('error', reject).end(JSON.stringify(body))
  })

/** Runs `measure` on a new process with an empty database, so each starts with unspent limits. */
export async function withServer(script, measure) {
  const database = await (DATABASE === 'SQLite' ? scratchSqlite() : scratchPostgres())
  // Node's own flags go to the server too, so `--cpu-prof` profiles it.
  const execArgv = [...process.execArgv, '--import', REPORTER]
  const server = await startServer(script, database, { execArgv })
  const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity })
  async function usage() {
    server.child.send('usage')
    const [used] = await once(server.child, 'message')
    return { cpuMs: (used.userCPUTime + used.systemCPUTime) / 1000, peakMb: used.maxRSS / 1024 }
  }
  try {
    return await measure({ post: postWith(agent, server.port), usage })
  } finally {
    agent.destroy()
    await server.stop('SIGTERM')
    await database.remove()
  }
}
