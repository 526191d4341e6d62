// Classes as their pages play: everybody holds a long poll, and each pupil guesses every 5 seconds.
import { setTimeout as pause } from 'node:timers/promises'
import { median, percentile, printTable, printTarget, tenths } from '../report.js'
import { follow, openClasses } from './players.js'
import { MOST_MB, usageOf, withSites } from './running.js'

const PACE_MS = 5000
const LATE_BOARD_MS = 25_000

/** Spreads the pupils over the 5 seconds evenly, but not in their rooms' order. */
const offsetOf = (index) => ((index * 0.6180339887) % 1) * PACE_MS

async function play(servers, rooms, seconds) {
  const pupils = rooms.flatMap((room) => room.pupils)
  const unseen = new Map(pupils.map(({ id }) => [id, []]))
  const toReply = []
  const toBoard = []

  function onBoard({ players }) {
    for (const { id, guesses } of players) {
      const waiting = unseen.get(id)
      while (waiting[0]?.count <= guesses) toBoard.push(performance.now() - waiting.shift().at)
    }
  }

  async function guessOnTime(pupil, first, end) {
    // Times count from when a guess was due, so a server that falls behind cannot hide it.
    for (let at = first; at < end; at += PACE_MS) {
      await pause(Math.max(0, at - performance.now()))
      unseen.get(pupil.id).push({ at, count: pupil.guesses + 1 })
      await pupil.guess()
      toReply.push(performance.now() - at)
    }
  }

  async function measure() {
    // One guess each is not timed, so that everybody has connected and the server is warm.
    await Promise.all(pupils.map((pupil, at) => pause(offsetOf(at)).then(pupil.guess)))
    const before = await usageOf(servers)
    const start = performance.now()
    const end = start + seconds * 1000
    await Promise.all(pupils.map((pupil, at) => guessOnTime(pupil, start + offsetOf(at), end)))
    const deadline = performance.now() + LATE_BOARD_MS
    while (toBoard.length < toReply.length) {
      if (performance.now() > deadline) throw new Error('A board missed a guess.')
      await pause(20)
    }
    const { cpuMs, peakMb } = await usageOf(servers)
    return { toReply, toBoard, peakMb, cpuPerGuess: (cpuMs - before.cpuMs) / toReply.length }
  }

  return Promise.race([
    measure(),
    ...rooms.map(({ host }) => follow(host, onBoard)),
    ...pupils.map((pupil, at) => pause(offsetOf(at)).then(() => follow(pupil))),
  ])
}

const playClasses = (count, size, seconds, processes = 1) =>
  withSites(processes, async (servers) =>
    play(servers, await openClasses(servers, count, size), seconds),
  )

const spread = (samples) => `${tenths(median(samples))} / ${tenths(percentile(samples, 0.95))}`

const rowOf = ({ toReply, toBoard, cpuPerGuess, peakMb }) => ({
  guesses: toReply.length,
  'ms to the reply': spread(toReply),
  'ms to the board': spread(toBoard),
  'CPU ms a guess': Math.round(cpuPerGuess * 100) / 100,
  'peak MB': Math.round(peakMb),
})

async function timeManyClasses({ seconds, rooms }, processes, title) {
  const run = await playClasses(rooms, 30, seconds, processes)
  printTable(`${title} (median / 95th percentile)`, { [`${rooms} rooms of 30`]: rowOf(run) })
  printTarget('Milliseconds to the board, 95th percentile', percentile(run.toBoard, 0.95), 250)
  printTarget("A process's peak memory in MB", run.peakMb, MOST_MB)
}

export const timeBoards = (options) => timeManyClasses(options, 1, 'Many classes')

export const timeTwoProcesses = (options) =>
  timeManyClasses(options, 2, 'Many classes, each spread over two processes')

/** Both runs have the same players and guesses, so only the size of a room differs. */
export async function timeRoomSizes({ seconds }) {
  const small = await playClasses(10, 30, seconds)
  const large = await playClasses(1, 300, seconds)
  printTable('Small and large rooms (median / 95th percentile)', {
    '10 rooms of 30': rowOf(small),
    '1 room of 300': rowOf(large),
  })
  printTarget("A guess's CPU time, 300 against 30", large.cpuPerGuess / small.cpuPerGuess, 2)
}
