import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** The same PostgreSQL database, behind a line that a test can `cut`, `stall` and `mend`. */
export async function behindRelay(database) {
  const target = new URL(database.url)
  const sockets = new Set()
  let state = 'open'

  const relay = createServer((near) => {
    if (state === 'cut') return near.resetAndDestroy()
    const far = connect(Number(target.port || 5432), target.hostname)
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from)
      from.on('data', (bytes) => state === 'open' && to.write(bytes))
      from.on('error', () => to.destroy())
      from.on('close', () => to.destroy())
    }
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')

  function cut() {
    state = 'cut'
    sockets.forEach((socket) => socket.destroy())
  }
  onTestFinished(() => {
    cut()
    relay.close()
  })

  const url = new URL(target)
  url.host = `127.0.0.1:${relay.address().port}`
  return { url: url.href, cut, stall: () => (state = 'stalled'), mend: () => (state = 'open') }
}
