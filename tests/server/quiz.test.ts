import { expect, test } from 'vitest'
import { player } from './support/players'
import { onEachDatabase, startSite } from './support/servers'
import { storedQuizGuesses } from './support/stored'

const QUIZ = { questions: [{ question: 'How many sweets?', secret: 340 }] }
const CLOSE = { type: 'close-question', index: 0 }
const ANSWERS_BEFORE_KILL = 40

const guessOf = (guess) => ({ type: 'set-guess', index: 0, guess })
const entryOf = (guess) => ({
  type: 'add-entry',
  name: `Visitor ${guess}`,
  guesses: [{ index: 0, guess }],
})
const inOrder = (numbers) => numbers.toSorted((a, b) => a - b)

/** A contest at the players' own pace. Its players are on each server in turn. */
async function openContest(servers, size) {
  const opener = player(servers[0], {})
  const { code } = await opener.open({ kind: 'quiz', pace: 'own', quiz: QUIZ })
  const place = { code }
  const players = Array.from({ length: size }, (_, at) =>
    player(servers[at % servers.length], place),
  )
  await Promise.all(players.map((each, at) => each.send({ type: 'join', name: `Player ${at}` })))
  return { place, players, host: player(servers[0], place, opener.token) }
}

async function countedBy(host) {
  const { sheet } = await host.send({ type: 'look', secrets: true })
  return inOrder(sheet.entries.flatMap(({ guesses }) => guesses[0] ?? []))
}

onEachDatabase((open) => {
  test('over two processes, a guess that races the close counts only if it was confirmed', async () => {
    const database = await open()
    const sites = await Promise.all([startSite(database), startSite(database)])
    const { host, players } = await openContest(sites, 40)

    // Each player changes their guess until one is refused, so the close falls among guesses.
    let answers = 0
    let closing
    async function guessUntilLate(browser, index) {
      for (let confirmed = [], guess = index * 10_000; ; confirmed = [guess++]) {
        const reply = await browser.send(guessOf(guess))
        if (reply.problem) {
          expect(reply.problem).toBe('too-late')
          return confirmed
        }
        expect(reply.questions[0].guess).toBe(guess)
        if (++answers === 100) closing = host.send(CLOSE)
      }
    }
    const confirmed = (await Promise.all(players.map(guessUntilLate))).flat()
    expect((await closing).questions[0].stage).toBe('closed')
    expect(inOrder(await storedQuizGuesses(database))).toEqual(confirmed)
    for (const site of sites) expect(await countedBy(host.at(site))).toEqual(confirmed)
  })

  test('a kill loses no guess or stall entry that was confirmed', async () => {
    const database = await open()
    const first = await startSite(database)
    const { place, host, players } = await openContest([first], 200)
    const { key } = await host.send({ type: 'make-key' })
    const stall = player(first, place)
    await stall.send({ type: 'use-key', key })
    await stall.send({ type: 'open-stall', pin: '2468' })

    const confirmed = { phones: [], stall: [] }
    const underWay = []
    /** Sends one guess after another until the server is gone. */
    async function sendUntilKilled(kind, nextRequest) {
      for (;;) {
        const { browser, guess, action } = nextRequest()
        const stamp = { sender: kind, count: guess }
        const reply = await browser.sendStamped(action, stamp).catch(() => null)
        if (!reply) return underWay.push({ browser, guess, action, stamp })
        expect(reply.problem).toBeUndefined()
        confirmed[kind].push(guess)
        const isTime = confirmed.phones.length >= ANSWERS_BEFORE_KILL && confirmed.stall.length
        if (isTime) first.child.kill('SIGKILL')
      }
    }
    let [phones, entries] = [0, 1000]
    const atPhone = (guess = phones++) => ({
      browser: players[guess],
      guess,
      action: guessOf(guess),
    })
    const atStall = (guess = entries++) => ({ browser: stall, guess, action: entryOf(guess) })
    await Promise.all([
      sendUntilKilled('stall', atStall),
      ...[1, 2, 3].map(() => sendUntilKilled('phones', atPhone)),
    ])
    await first.stop()
    const kept = [...confirmed.phones, ...confirmed.stall]
    expect(confirmed.phones.length).toBeGreaterThanOrEqual(ANSWERS_BEFORE_KILL)
    expect(await storedQuizGuesses(database)).toEqual(expect.arrayContaining(kept))

    // A request that was under way may have been stored. Sent again, as a page does, it counts once.
    const second = await startSite(database)
    for (const { browser, action, stamp } of underWay) {
      await browser.at(second).sendStamped(action, stamp)
    }
    const all = inOrder([...kept, ...underWay.map(({ guess }) => guess)])
    expect(inOrder(await storedQuizGuesses(database))).toEqual(all)
    expect(await countedBy(host.at(second))).toEqual(all)
    expect((await stall.at(second).watch()).atStall).toBe(true)
  })
})
