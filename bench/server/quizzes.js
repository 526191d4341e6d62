// Quiz rooms as their pages play: live ones, where everybody holds a long poll, and one large contest.
import { setTimeout as pause } from 'node:timers/promises'
import { median, percentile, printTable, printTarget, tenths } from '../report.js'
import { follow, playerOf, times } from './players.js'
import { withSites } from './running.js'

const QUESTION = { question: 'What does the ox weigh?', secret: 1198, explanation: 'On a scale.' }
const CLASS_SIZE = 30
const QUESTIONS = 3
/** The hosts open, close and reveal a question at moments that are spread over this time. */
const STEP_MS = 10_000
const LATE_MS = 25_000

/** From 0 to 1, evenly, but not in order. */
const shareOf = (index) => (index * 0.6180339887) % 1

/** Mostly different from each other, which makes the spread and the ranking their largest. */
export const guessOf = (player, index) => {
  const guess = 1 + Math.floor(shareOf(player) * 3000)
  return { type: 'set-guess', index, guess }
}

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export async function until(isDone, failure) {
  const deadline = performance.now() + LATE_MS
  while (!isDone()) {
    if (performance.now() > deadline) throw new Error(failure)
    await pause(20)
  }
}

export async function openQuiz(server, pace, count, size) {
  const token = crypto.randomUUID()
  const setup = { kind: 'quiz', pace, quiz: { questions: times(count, () => QUESTION) } }
  const { code } = await server.post('new-room', { token, setup })
  const browser = (own) => playerOf(server, code, own)
  return { code, host: browser(token), players: times(size, () => browser()) }
}

export const join = (player, index) => player.send({ type: 'join', name: `Player ${index}` })

/** Gives, for each question, the time from the host's request to reveal it to the last phone's reply. */
async function playLive({ host, players }, roomIndex) {
  const seenAt = times(QUESTIONS, () => new Map())
  const noteReveal = (player) => (view) => {
    const seen = seenAt[view.reveal?.index]
    if (seen && !seen.has(player)) seen.set(player, performance.now())
  }

  async function hostAll() {
    const waits = []
    await pause(shareOf(roomIndex) * STEP_MS)
    for (const [index, seen] of seenAt.entries()) {
      await host.send({ type: 'open-question', index })
      const guessOnTime = (player, at) =>
        pause(shareOf(at) * STEP_MS).then(() => player.send(guessOf(at, index)))
      await Promise.all(players.map(guessOnTime))
      await host.send({ type: 'close-question', index })
      await pause(1000)
      const start = performance.now()
      await host.send({ type: 'reveal', index })
      await until(() => seen.size === players.length, 'A phone missed a reveal.')
      waits.push(Math.max(...seen.values()) - start)
      await pause(2000)
    }
    return waits
  }

  const connect = (player, at) =>
    pause(shareOf(at) * STEP_MS).then(() => follow(player, noteReveal(player)))
  return Promise.race([hostAll(), follow(host), ...players.map(connect)])
}

export function timeQuizRooms({ rooms: count }) {
  return withSites(1, async ([server]) => {
    async function openRoom() {
      const room = await openQuiz(server, 'live', QUESTIONS, CLASS_SIZE)
      for (const [index, player] of room.players.entries()) await join(player, index)
      return room
    }
    const rooms = await Promise.all(times(count, openRoom))
    const waits = (await Promise.all(rooms.map(playLive))).flat()
    const { peakMb } = await server.usage()
    printTable("Live quizzes, from the host's reveal to the last phone", {
      [`${count} rooms of ${CLASS_SIZE}`]: {
        reveals: waits.length,
        'median ms': tenths(median(waits)),
        '95th percentile': tenths(percentile(waits, 0.95)),
        'slowest ms': tenths(Math.max(...waits)),
        'peak MB': Math.round(peakMb),
      },
    })
    printTarget('Milliseconds to the last phone, 95th percentile', percentile(waits, 0.95), 500)
  })
}

/** People enter one after another: each joins, and then guesses. So the room grows with its guesses. */
async function enterAll(players) {
  const costs = { joins: [], guesses: [] }
  for (const [index, player] of players.entries()) {
    costs.joins.push(await timed(() => join(player, index)))
    costs.guesses.push(await timed(() => player.send(guessOf(index, 0))))
  }
  return costs
}

/** The same browser, which adds the size of each of its replies to `sizes`. */
export const weighed = (player, sizes) => ({
  async send(action) {
    const view = await player.send(action)
    sizes.push(Buffer.byteLength(JSON.stringify({ view })))
    return view
  },
})

async function playContest(host, players) {
  const costs = await enterAll(players)
  const { questions } = await host.send({ type: 'close-question', index: 0 })
  if (questions[0].guessed !== players.length) throw new Error('A guess was not counted.')
  const revealMs = await timed(() => host.send({ type: 'reveal' }))
  for (const player of players) {
    const { reveal } = await player.send({ type: 'watch' })
    if (!reveal.closest.mine) throw new Error('A player has no place.')
  }
  return { ...costs, revealMs }
}

/** The median of the first twentieth, and of the last. */
function endsOf(costs) {
  const count = Math.ceil(costs.length / 20)
  return { first: median(costs.slice(0, count)), last: median(costs.slice(-count)) }
}

export function timeContest({ entrants }) {
  return withSites(1, async ([server]) => {
    // A smaller contest warms the server up. Otherwise the first entries would be the slow ones.
    await enterAll((await openQuiz(server, 'own', 1, 500)).players)

    const { host, players } = await openQuiz(server, 'own', 1, entrants)
    const sizes = []
    const phones = players.map((player) => weighed(player, sizes))
    const run = await Promise.race([playContest(host, phones), follow(host)])
    const [joins, guesses] = [endsOf(run.joins), endsOf(run.guesses)]
    const rowOf = ({ first, last }) => ({ 'the first': tenths(first), 'the last': tenths(last) })
    printTable(`A contest of ${entrants} with its board open (median ms to the reply)`, {
      Joining: rowOf(joins),
      Guessing: rowOf(guesses),
    })
    printTarget('The last guesses against the first', guesses.last / guesses.first, 2)
    printTarget('The last to join against the first', joins.last / joins.first, 2)
    printTarget('Milliseconds to reveal', run.revealMs, 1000)
    printTarget("A player's largest reply in kB", Math.max(...sizes) / 1000, 10)
  })
}
