import { expect, test } from 'vitest'
import { classInPlay, guessesIn, player } from './support/players'
import { onEachDatabase, startShop, startSite } from './support/servers'
import { storedGuesses } from './support/stored'

const KILLS = 2
const ANSWERS_BEFORE_KILL = 40
const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']

/** A player's first guesses. Each player has numbers of their own, which tells their rows apart. */
const guessesOf = (player, count) =>
  Array.from({ length: count }, (_, turn) => player * 100 + turn + 1)

const guessAt = (browser, player, turn) => browser.guess(guessesOf(player, turn + 1).at(-1), turn)

/** All guess at full speed, so the kill falls among requests at every stage. */
async function playUntilKilled(server, players, answered) {
  let answers = 0
  const play = async (browser, index) => {
    for (;;) {
      const view = await guessAt(browser, index, answered[index]).catch(() => null)
      if (!view) return
      expect(guessesIn(view)).toEqual(guessesOf(index, ++answered[index]))
      if (++answers === ANSWERS_BEFORE_KILL) server.child.kill('SIGKILL')
    }
  }
  await Promise.all(players.map((browser, index) => play(browser.at(server), index)))
  expect(answers).toBeGreaterThanOrEqual(ANSWERS_BEFORE_KILL)
  await server.stop()
}

/** Returns the last server, and how many guesses each player has made. */
async function surviveKills(database, server, start, players) {
  const answered = players.map(() => 0)
  for (let kill = 0; kill < KILLS; kill++) {
    await playUntilKilled(server, players, answered)
    const stored = await storedGuesses(database)
    server = await start(database)
    for (const [index, browser] of players.entries()) {
      const count = answered[index]++
      const [before, after] = [guessesOf(index, count), guessesOf(index, count + 1)]
      // The guess under way may have been stored. Sent again, as a page does, it counts once.
      const kept = stored.find(([first]) => first === after[0]) ?? []
      expect([before, after]).toContainEqual(kept)
      expect(guessesIn(await browser.at(server).watch())).toEqual(kept)
      expect(guessesIn(await guessAt(browser.at(server), index, count))).toEqual(after)
      expect(await storedGuesses(database)).toContainEqual(after)
    }
  }
  return { server, answered }
}

onEachDatabase((open) => {
  test('a class keeps every answered guess, once, through kills', async () => {
    const database = await open()
    const first = await startSite(database)
    const { host, pupils } = await classInPlay(first, NAMES)
    const { server, answered } = await surviveKills(database, first, startSite, pupils)
    const { players } = await host.at(server).watch()
    expect(players.map(({ guesses }) => guesses)).toEqual(answered)
  })

  test('so does a hosted game, and a winner keeps the same reward', async () => {
    const database = await open()
    const first = await startShop(database)
    const [winner, ...others] = NAMES.map(() => player(first, { name: 'jar' }))
    const { reward } = await winner.guess(4321)
    const { server } = await surviveKills(database, first, startShop, others)
    expect((await winner.at(server).watch()).reward).toEqual({ coupon: reward.coupon })
  })
})
