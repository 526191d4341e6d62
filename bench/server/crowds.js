// Quiz rooms at their largest: 5,000 players, 50 questions, and a tie of thousands.
import { setTimeout as pause } from 'node:timers/promises'
import { secondConnection } from '../../scripts/scratch-database.js'
import { SITE } from '../../scripts/server-process.js'
import { printTable, printTarget, tenths } from '../report.js'
import { follow, playerOf, times } from './players.js'
import { guessOf, join, openQuiz, until, weighed } from './quizzes.js'
import { withDatabase, withProcess, withServer } from './running.js'

const QUESTIONS = 50
const CONTESTS = 20
const TIED = 3000
/** People act over this long, as they would in a hall. */
const SPREAD_MS = 10_000

const overTime = (players, act) =>
  Promise.all(
    players.map((player, at) =>
      pause((at * SPREAD_MS) / players.length).then(() => act(player, at)),
    ),
  )

async function onDatabase(database, use) {
  const { query, close } = secondConnection(database)
  await use(query).finally(close)
}

const STEPS = ['open-question', 'close-question', 'reveal']

/** A live quiz just before this question. The earlier guesses are written straight to the database. */
async function prepareLive(database, size, index) {
  const room = await withProcess(SITE, database, async (server) => {
    const opened = await openQuiz(server, 'live', QUESTIONS, size)
    await overTime(opened.players, join)
    for (let at = 0; at < index; at++) {
      for (const type of STEPS) await opened.host.send({ type, index: at })
    }
    return opened
  })
  const guesses = times(index, (at) => `'"${at}":' || (1 + (place * ${37 + at}) % 3000)`)
  const part = `'{"guesses":{' || ${guesses.join(" || ',' || ")} || '}}'`
  const insert = `INSERT INTO gg_plays SELECT code, 1, id, 1, ${part}, 1 FROM gg_seats`
  if (index) await onDatabase(database, (query) => query(insert))
  return room
}

/** Plays one question with every phone and the board listening. */
async function playQuestion(server, room, index) {
  const host = playerOf(server, room.code, room.host.token)
  const sizes = []
  const phones = room.players.map(({ token }) => weighed(playerOf(server, room.code, token), sizes))
  const stages = new Map()
  const listen = (phone) => follow(phone, ({ questions }) => stages.set(phone, questions.at(-1)))
  const allAt = (stage) => () =>
    phones.every((phone) => stages.get(phone)?.index === index && stages.get(phone).stage === stage)

  async function play() {
    await until(() => stages.size === phones.length, 'A phone did not connect.')
    await pause(2000)
    await server.usage()
    for (const [at, stage] of ['open', 'closed', 'revealed'].entries()) {
      await host.send({ type: STEPS[at], index })
      await until(allAt(stage), 'A phone missed a step.')
      if (stage === 'open') await overTime(phones, (phone, own) => phone.send(guessOf(own, index)))
      await pause(2000)
    }
    const { longestBlockMs, peakMb } = await server.usage()
    return { longestBlockMs, peakMb, largestReply: sizes.reduce((a, b) => Math.max(a, b)) }
  }
  return Promise.race([play(), follow(host), overTime(phones, listen)])
}

export async function timeLargeQuiz({ entrants }) {
  const playAt = (index) =>
    withDatabase(async (database) => {
      const room = await prepareLive(database, entrants, index)
      return withProcess(SITE, database, (server) => playQuestion(server, room, index))
    })
  const [first, last] = [await playAt(0), await playAt(QUESTIONS - 1)]
  const rowOf = ({ longestBlockMs, peakMb, largestReply }) => ({
    "a phone's largest reply": largestReply,
    'longest block ms': Math.round(longestBlockMs),
    'peak MB': Math.round(peakMb),
  })
  printTable(`A live quiz of ${entrants}`, {
    'Question 1': rowOf(first),
    'Question 50': rowOf(last),
  })
  printTarget(
    "A phone's reply, the last question against the first",
    last.largestReply / first.largestReply,
    1,
  )
  printTarget('The longest block in ms', last.longestBlockMs, 100)
  printTarget('Peak memory in MB', last.peakMb, 350)
}

const enter = (guessAt) => (player, at) =>
  player.send({ type: 'join', name: `Player ${at}`, first: [guessAt(at)] })

/** One address may not bring in so many players, so the other contests are copies of the first. */
async function copyRoom(query, code, copy) {
  const tables = {
    gg_rooms: 'expires_at, version, data, seating, revision',
    gg_seats: 'id, place, name, first_round, removed, here_until, data, revision',
    gg_plays: 'round, id, version, data, revision',
  }
  for (const [table, columns] of Object.entries(tables)) {
    await query(
      `INSERT INTO ${table} SELECT '${copy}', ${columns} FROM ${table} WHERE code = '${code}'`,
    )
  }
}

export function timeIdleContests({ entrants, seconds }) {
  return withDatabase(async (database) => {
    const { code, host } = await withProcess(SITE, database, async (server) => {
      const room = await openQuiz(server, 'own', 1, entrants)
      await overTime(
        room.players,
        enter((at) => guessOf(at, 0)),
      )
      return room
    })
    const copies = times(CONTESTS - 1, (at) => `COPY${at}`)
    await onDatabase(database, async (query) => {
      for (const copy of copies) await copyRoom(query, code, copy)
    })

    await withProcess(SITE, database, async (server) => {
      const boards = [code, ...copies].map((each) => playerOf(server, each, host.token))
      for (const board of boards) {
        const { playerCount } = await board.send({ type: 'watch' })
        if (playerCount !== entrants) throw new Error('A contest is not full.')
      }
      async function measure() {
        await pause(3000)
        const before = await server.usage()
        await pause(seconds * 1000)
        const after = await server.usage()
        return { share: (after.cpuMs - before.cpuMs) / seconds / 1000, peakMb: after.peakMb }
      }
      const { share, peakMb } = await Promise.race([
        measure(),
        ...boards.map((board) => follow(board)),
      ])
      console.log(
        `\nBoards open on ${CONTESTS} contests of ${entrants}, at a peak of ${Math.round(peakMb)} MB`,
      )
      printTarget('The share of a core', share, 0.1)
    })
  })
}

export async function timeJoining({ entrants }) {
  const cpuFor = (count) =>
    withServer(SITE, async (server) => {
      // A smaller room warms the server up. Otherwise the first joins would be the slow ones.
      await Promise.all((await openQuiz(server, 'live', 1, 500)).players.map(join))
      const { host, players } = await openQuiz(server, 'live', 1, count)
      const before = await server.usage()
      await Promise.race([Promise.all(players.map(join)), follow(host)])
      return (await server.usage()).cpuMs - before.cpuMs
    })
  const few = Math.ceil(entrants / 10)
  const [small, large] = [await cpuFor(few), await cpuFor(entrants)]
  printTable('Everybody joins one room at once', {
    [`${few} players`]: { 'CPU ms': tenths(small) },
    [`${entrants} players`]: { 'CPU ms': tenths(large) },
  })
  printTarget('CPU for ten times the players', large / small, 15)
}

export function weighTie() {
  return withServer(SITE, async (server) => {
    const { host, players } = await openQuiz(server, 'own', 2, TIED)
    await overTime(
      players,
      enter(() => guessOf(1, 0)),
    )
    await host.send({ type: 'close-question', index: 0 })
    const sizes = []
    const { reveal } = await weighed(host, sizes).send({ type: 'reveal' })
    if (reveal.closest.first.length + reveal.closest.more !== TIED) throw new Error('It is no tie.')
    console.log(`\n${TIED} tie for first`)
    printTarget("The board's reveal in kB", sizes[0] / 1000, 20)
  })
}
