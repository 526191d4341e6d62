// Loaded into a server's process before its own code, to tell the benchmark what it has used.
import Sqlite from 'libsql'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import pg from 'pg'

let queries = 0

function countCalls(prototype, name) {
  const call = prototype[name]
  prototype[name] = function (...values) {
    queries++
    return call.apply(this, values)
  }
}

countCalls(pg.Client.prototype, 'query')
// On SQLite a query is a prepared statement. The BEGIN and COMMIT around it are not counted.
const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('SELECT 1'))
for (const name of ['all', 'get', 'run']) countCalls(statement, name)

const delays = monitorEventLoopDelay({ resolution: 20 })
delays.enable()

process.on('message', () => {
  // The longest time since the last message for which the process could answer nobody.
  const longestBlockMs = Math.max(0, delays.max / 1e6 - 20)
  delays.reset()
  process.send({ ...process.resourceUsage(), queries, longestBlockMs })
})
process.on('disconnect', () => process.exit())
process.channel.unref()
