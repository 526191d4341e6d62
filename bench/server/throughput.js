import { SITE } from '../../scripts/server-process.js'
import { printTable, printTarget } from '../report.js'
import { openClasses, playerOf, times } from './players.js'
import { withServer } from './running.js'

const BARE = new URL('bare-handler.js', import.meta.url)
const CONNECTIONS = 50
/** As many as a real round has. A longer one would cost more to read and to write. */
const MOST_TURNS = 10

/** The players take turns on the connections, until they have run out of turns or of time. */
async function guessAtFullSpeed(server, players, seconds) {
  async function playTurns(turns, end) {
    const share = players.length / CONNECTIONS
    async function onConnection(index) {
      const own = players.slice(index * share, (index + 1) * share)
      let count = 0
      while (count < turns * share && performance.now() < end) await own[count++ % share].guess()
      return count
    }
    return (await Promise.all(times(CONNECTIONS, onConnection))).reduce((sum, one) => sum + one)
  }

  // The first turn warms the server up.
  await playTurns(1, Infinity)
  const before = await server.usage()
  const start = performance.now()
  const guesses = await playTurns(MOST_TURNS - 1, start + seconds * 1000)
  const elapsed = (performance.now() - start) / 1000
  const cpuMs = (await server.usage()).cpuMs - before.cpuMs
  return {
    guesses,
    'a second': Math.round(guesses / elapsed),
    'CPU ms a guess': Math.round((cpuMs / guesses) * 100) / 100,
  }
}

export async function timeThroughput(seconds) {
  const bare = await withServer(BARE, (server) => {
    const players = times(3000, () => playerOf(server, 'NONE'))
    return guessAtFullSpeed(server, players, seconds)
  })
  const game = await withServer(SITE, async (server) => {
    const pupils = (await openClasses(server, 100, 30)).flatMap((room) => room.pupils)
    return guessAtFullSpeed(server, pupils, seconds)
  })
  printTable('The most guesses a second', { 'Bare handler': bare, 'Game server': game })
  printTarget('The bare handler against the game server', bare['a second'] / game['a second'], 2)
}
