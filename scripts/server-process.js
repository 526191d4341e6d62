// A server in a process of its own, for the tests and the benchmark.
import { fork } from 'node:child_process'
import { once } from 'node:events'

/** What `npm start` runs. */
export const SITE = new URL('../apps/server/dist/main.js', import.meta.url)

/**
 * Starts a script that takes the site's options and prints its address, on a free port. `database`
 * has a `file` or a `url`. If the script ends first, this rejects with all that it printed.
 */
export async function startServer(script, database, options = {}) {
  const { args = [], execArgv = [], port: portArgs = ['--port', '0'] } = options
  const data = database.file ? ['--data', database.file] : []
  const env = { ...process.env, DATABASE_URL: database.url ?? '', ...options.env }
  const child = fork(script, [...portArgs, ...data, ...args], { env, execArgv, silent: true })
  const ended = once(child, 'close')
  let printed = ''
  const port = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        printed += text
        const [, port] = /http:\/\/localhost:(\d+)\n/.exec(printed) ?? []
        if (port) resolve(Number(port))
      })
    }
    ended.then(([code]) => reject(new Error(`Exit code ${code}: ${printed}`)), reject)
  })
  return {
    child,
    port,
    url: `http://127.0.0.1:${port}`,
    printed: () => printed,
    /** Gives the exit code. */
    async stop(signal = 'SIGKILL') {
      child.kill(signal)
      return (await ended)[0]
    },
  }
}
