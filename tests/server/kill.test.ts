import { expect, test } from 'vitest'
import { classInPlay, guessesIn, player } from './support/players'
import { onEachDatabase, startShop, startSite } from './support/servers'

const KILLS = 2
const ANSWERS_BEFORE_KILL = 40
const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']

const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1)

/** All guess 1, 2, 3… at full speed, so the kill falls among requests at every stage. */
async function playUntilKilled(server, players, answered) {
  let answers = 0
  const play = async (browser, index) => {
    for (;;) {
      const view = await browser.guess(answered[index] + 1, answered[index]).catch(() => null)
      if (!view) return
      expect(guessesIn(view)).toEqual(oneTo(++answered[index]))
      if (++answers === ANSWERS_BEFORE_KILL) server.child.kill('SIGKILL')
    }
  }
  await Promise.all(players.map((browser, index) => play(browser.at(server), index)))
  expect(answers).toBeGreaterThanOrEqual(ANSWERS_BEFORE_KILL)
  await server.stop()
}

/** Returns the last server, and how many guesses each player has made. */
async function surviveKills(server, start, players) {
  const answered = players.map(() => 0)
  for (let kill = 0; kill < KILLS; kill++) {
    await playUntilKilled(server, players, answered)
    server = await start()
    for (const [index, browser] of players.entries()) {
      const count = answered[index]++
      // The guess under way may have been stored. Sent again, as a page does, it counts once.
      const kept = guessesIn(await browser.at(server).watch())
      expect([oneTo(count), oneTo(count + 1)]).toContainEqual(kept)
      expect(guessesIn(await browser.at(server).guess(count + 1, count))).toEqual(oneTo(count + 1))
    }
  }
  return { server, answered }
}

onEachDatabase((open) => {
  test('a class keeps every answered guess, once, through kills', async () => {
    const database = await open()
    const first = await startSite(database)
    const { host, pupils } = await classInPlay(first, NAMES)
    const { server, answered } = await surviveKills(first, () => startSite(database), pupils)
    const { players } = await host.at(server).watch()
    expect(players.map(({ guesses }) => guesses)).toEqual(answered)
  })

  test('so does a hosted game, and a winner keeps the same reward', async () => {
    const database = await open()
    const first = await startShop(database)
    const [winner, ...others] = NAMES.map(() => player(first, { name: 'jar' }))
    const { reward } = await winner.guess(4321)
    const { server } = await surviveKills(first, () => startShop(database), others)
    expect((await winner.at(server).watch()).reward).toEqual({ coupon: reward.coupon })
  })
})
