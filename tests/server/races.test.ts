import { describe, expect, test } from 'vitest'
import { classInPlay, guessesIn, listen, openClass, player } from './support/players'
import { HAS_POSTGRES, onEachDatabase, postgres, startShop, startSite } from './support/servers'

const fifty = (servers, send) =>
  Promise.all(Array.from({ length: 50 }, (_, at) => send(servers[at % servers.length], at)))

/** Races for the first turn, which adds a row, and for the second, which changes it. */
async function expectOneTurnEach(servers, browser) {
  for (const turn of [0, 1]) {
    const replies = await fifty(servers, (server, at) =>
      browser.at(server).guess(100 * turn + at + 1, turn),
    )
    const played = guessesIn(await browser.watch())
    expect(played).toHaveLength(turn + 1)
    expect(replies.map(guessesIn)).toEqual(Array(50).fill(played))
  }
}

onEachDatabase((open) => {
  test('fifty requests that race play one turn', async () => {
    const site = await startSite(await open())
    await expectOneTurnEach([site], (await classInPlay(site, ['Ana'])).pupils[0])
  })
})

describe.runIf(HAS_POSTGRES)('two processes on one PostgreSQL', () => {
  async function startTwo(start) {
    const database = await postgres()
    return Promise.all([start(database), start(database)])
  }

  test('play one turn of fifty in a class', async () => {
    const sites = await startTwo(startSite)
    await expectOneTurnEach(sites, (await classInPlay(sites[0], ['Ana'])).pupils[0])
  })

  test('play one turn of fifty in a hosted game, and give one reward', async () => {
    const shops = await startTwo(startShop)
    const browser = player(shops[0], { name: 'jar' })
    await expectOneTurnEach(shops, browser)
    const wins = await fifty(shops, (shop) => browser.at(shop).guess(4321, 2))
    expect(new Set(wins.map(({ reward }) => reward.coupon)).size).toBe(1)
  })

  test('seat all of a class that joins at once, and give each name once', async () => {
    const sites = await startTwo(startSite)
    const { code, host } = await openClass(sites[0], [])
    const replies = await fifty(sites, (site, at) =>
      player(site, { code }).send({ type: 'join', name: `Pupil ${at % 25}` }),
    )
    const problems = replies.flatMap(({ problem }) => problem ?? [])
    expect(problems).toEqual(Array(25).fill('name-taken'))
    expect((await host.watch()).players).toHaveLength(25)
  })

  test('run a class that is spread over both', async () => {
    const [one, other] = await startTwo(startSite)
    const { host, pupils } = await openClass(one, ['Ana', 'Bo'])
    const [ana, bo] = [pupils[0], pupils[1].at(other)]

    const start = await listen(bo)
    await host.send({ type: 'start', round: 0 })
    expect((await start.news).phase).toBe('playing')

    await ana.guess(7)
    const board = await listen(host)
    await bo.guess(4321)
    expect((await board.news).players).toMatchObject([
      { name: 'Ana', status: 'playing', guesses: 1 },
      { name: 'Bo', status: 'won', guesses: 1 },
    ])

    const end = await listen(ana)
    const { ended } = await host.at(other).send({ type: 'end', round: 1 })
    expect(await end.news).toMatchObject({ phase: 'ended', play: { secret: 4321 } })
    expect(ended[0].plays.map(guessesIn)).toEqual([[7], [4321]])
  })
})
