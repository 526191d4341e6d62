import Database from 'libsql'
import { onTestFinished, vi } from 'vitest'
import { createGameServer, sqliteStore } from '../../../server/src/index'

/**
 * The real server on a real database, reached through `fetch`. It answers under any path, and each
 * path has its own token, so one page can hold several players. Under `cutPath` requests are lost,
 * and under `deafPath` their replies are.
 */
export function connect(options) {
  const server = createGameServer({ store: sqliteStore(new Database(':memory:')), ...options })
  onTestFinished(server.close)
  const network = {
    isDown: false,
    cutPath: null,
    deafPath: null,
    losesReplies: false,
    isCaptive: false,
    polls: 0,
    replied: [],
    closeServer: server.close,
    forget: server.forget,
  }
  vi.stubGlobal('fetch', async (url, { signal, ...init }) => {
    const isUnder = (path) => path && new URL(url).pathname.startsWith(path)
    if (network.isDown || isUnder(network.cutPath)) throw new TypeError('Failed to fetch')
    if (network.isCaptive) return new Response('<h1>Sign in to the Wi-Fi</h1>')
    const aborted = new Promise((_, reject) => signal.addEventListener('abort', reject))
    network.polls++
    try {
      const response = await Promise.race([server.fetch(new Request(url, init)), aborted])
      const isLost = network.losesReplies || isUnder(network.deafPath)
      if (network.isDown || isLost) throw new TypeError('Failed to fetch')
      network.replied.push(JSON.parse(init.body).action?.type)
      return response
    } finally {
      network.polls--
    }
  })
  return network
}
