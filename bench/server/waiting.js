// Classes in which everybody holds a long poll and nobody acts.
import { setTimeout as pause } from 'node:timers/promises'
import { SITE } from '../../scripts/server-process.js'
import { printTable, printTarget, tenths } from '../report.js'
import { follow, openClasses } from './players.js'
import { withServer } from './running.js'

/** Time for the first polls to arrive and for the boards to show everybody as present. */
const WARM_UP_MS = 3000

async function wait(server, count, seconds) {
  const rooms = await openClasses([server], count, 30)
  const browsers = rooms.flatMap(({ host, pupils }) => [host, ...pupils])
  let replies = 0

  async function measure() {
    while (replies < browsers.length) await pause(20)
    await pause(WARM_UP_MS)
    const before = { ...(await server.usage()), replies }
    if (!before.queries) throw new Error("The server's queries are not being counted.")
    await pause(seconds * 1000)
    const after = await server.usage()
    return {
      'polls renewed': replies - before.replies,
      'queries a second': tenths((after.queries - before.queries) / seconds),
      'CPU ms a second': tenths((after.cpuMs - before.cpuMs) / seconds),
    }
  }

  return Promise.race([measure(), ...browsers.map((browser) => follow(browser, () => replies++))])
}

export async function countWaitingQueries({ seconds, rooms }) {
  const one = await withServer(SITE, (server) => wait(server, 1, seconds))
  const many = await withServer(SITE, (server) => wait(server, rooms, seconds))
  printTable('A process that only waits', { '1 room of 30': one, [`${rooms} rooms of 30`]: many })
  const growth = many['queries a second'] / one['queries a second']
  printTarget('Queries a second, many rooms against one', growth, 1.5)
}
