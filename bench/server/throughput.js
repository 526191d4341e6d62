import { SITE } from '../../scripts/server-process.js'
import { printLeast, printTable } from '../report.js'
import { openClasses, playerOf, times } from './players.js'
import { withServer } from './running.js'

const BARE = new URL('bare-handler.js', import.meta.url)
const CONNECTIONS = 50
/** As many as a real round has. A longer one would cost more to read and to write. */
const MOST_TURNS = 10

/** The players take turns on the connections, until they have run out of turns or of time. */
async function guessAtFullSpeed(server, players, seconds) {
  async function playTurns(turns, end) {
    async function onConnection(index) {
      const own = players.filter((_, at) => at % CONNECTIONS === index)
      const share = own.length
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

export async function timeThroughput({ seconds, rooms }) {
  const bare = await withServer(BARE, (server) => {
    const players = times(rooms * 30, () => playerOf(server, 'NONE'))
    return guessAtFullSpeed(server, players, seconds)
  })
  const game = await withServer(SITE, async (server) => {
    const pupils = (await openClasses([server], rooms, 30)).flatMap((room) => room.pupils)
    return guessAtFullSpeed(server, pupils, seconds)
  })
  printTable('The most guesses a second', { 'Bare handler': bare, 'Game server': game })
  printLeast('The game server against the bare handler', game['a second'] / bare['a second'], 0.7)
}
