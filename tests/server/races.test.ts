import { expect, test } from 'vitest'
import { classInPlay, guessesIn, inPhase, listen, openClass, player } from './support/players'
import { onEachDatabase, startShop, startSite } from './support/servers'
import { storedGuesses } from './support/stored'

const fifty = (servers, send) =>
  Promise.all(Array.from({ length: 50 }, (_, at) => send(servers[at % servers.length], at)))

/** Races for the first turn, which adds a row, and for the second, which changes it. */
async function expectOneTurnEach(database, servers, browser) {
  for (const turn of [0, 1]) {
    const replies = await fifty(servers, (server, at) =>
      browser.at(server).guess(100 * turn + at + 1, turn),
    )
    const [played] = await storedGuesses(database)
    expect(played).toHaveLength(turn + 1)
    expect(replies.map(guessesIn)).toEqual(Array(50).fill(played))
  }
}

onEachDatabase((open) => {
  test('fifty requests that race play one turn', async () => {
    const database = await open()
    const site = await startSite(database)
    await expectOneTurnEach(database, [site], (await classInPlay(site, ['Ana'])).pupils[0])
  })

  async function startTwo(start) {
    const database = await open()
    return [await Promise.all([start(database), start(database)]), database]
  }

  test('two processes play one turn of fifty in a class', async () => {
    const [sites, database] = await startTwo(startSite)
    await expectOneTurnEach(database, sites, (await classInPlay(sites[0], ['Ana'])).pupils[0])
  })

  test('two processes play one turn of fifty in a hosted game, and give one reward', async () => {
    const [shops, database] = await startTwo(startShop)
    const browser = player(shops[0], { name: 'jar' })
    await expectOneTurnEach(database, shops, browser)
    const wins = await fifty(shops, (shop) => browser.at(shop).guess(4321, 2))
    expect(new Set(wins.map(({ reward }) => reward.coupon)).size).toBe(1)
  })

  test('two processes seat all of a class that joins at once, and give each name once', async () => {
    const [sites] = await startTwo(startSite)
    const { code, host } = await openClass(sites[0], [])
    const replies = await fifty(sites, (site, at) =>
      player(site, { code }).send({ type: 'join', name: `Pupil ${at % 25}` }),
    )
    const problems = replies.flatMap(({ problem }) => problem ?? [])
    expect(problems).toEqual(Array(25).fill('name-taken'))
    expect((await host.watch()).players).toHaveLength(25)
  })

  test('two processes run a class that is spread over both', async () => {
    const [[one, other]] = await startTwo(startSite)
    const { host, pupils } = await openClass(one, ['Ana', 'Bo'])
    const [ana, bo] = [pupils[0], pupils[1].at(other)]

    const start = await listen(bo, inPhase('playing'))
    await host.send({ type: 'start', round: 0 })
    expect((await start.news).phase).toBe('playing')

    await ana.guess(7)
    const board = await listen(host, ({ players }) => players[1].guesses)
    await bo.guess(4321)
    expect((await board.news).players).toMatchObject([
      { name: 'Ana', status: 'playing', guesses: 1 },
      { name: 'Bo', status: 'won', guesses: 1 },
    ])

    const end = await listen(ana, inPhase('ended'))
    await host.at(other).send({ type: 'end', round: 1 })
    expect(await end.news).toMatchObject({ phase: 'ended', play: { secret: 4321 } })
    const { page } = await host.send({ type: 'look', page: 1 })
    expect(page.plays.map(guessesIn)).toEqual([[7], [4321]])
  })
})
