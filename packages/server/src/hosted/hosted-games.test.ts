import { expect, it, vi } from 'vitest'
import { browser, guessesIn, serve } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

const jar = { question: 'How many beans?', max: 5000, maxGuesses: 2, secret: 1234 }

async function all(results) {
  const list = []
  for await (const each of results) list.push(each)
  return list
}

onEachDatabase((open) => {
  it('a fixed secret goes to a winner alone, and there is one round', async () => {
    const server = serve(await open(), { games: { jar: { ...jar, closeness: { win: 5 } } } })
    const [loser, winner] = [browser(server), browser(server)]
    await loser.game('jar').guess(10)
    expect(await loser.game('jar').guess(20, 1)).toMatchObject({ restartable: false })
    expect(guessesIn(await loser.game('jar').guess(1230, 2))).toEqual([10, 20])
    expect(await loser.game('jar').act('restart')).toEqual({ problem: 'no-rounds-left' })
    expect(loser.numbersHeard()).not.toContain(1234)
    expect((await winner.game('jar').guess(1230)).play.secret).toBe(1234)
  })

  it('a drawn secret is shown at the end, and a restart that is sent twice counts once', async () => {
    const game = browser(serve(await open(), { games: { any: { rounds: 3 } } })).game('any')
    expect((await game.watch()).play.secret).toBeNull()
    expect((await game.act('give-up')).play.secret).toEqual(expect.any(Number))
    await game.act('restart')
    expect(await game.act('restart')).toMatchObject({ round: 2, play: { turns: [], secret: null } })
  })

  it('of fifty guesses that race over two servers, one plays', async () => {
    const database = await open()
    const servers = [serve(database, { games: { jar } }), serve(database, { games: { jar } })]
    const token = crypto.randomUUID()
    const views = await Promise.all(
      Array.from({ length: 50 }, (_, index) =>
        browser(servers[index % 2], { token })
          .game('jar')
          .guess(index + 1),
      ),
    )
    expect(new Set(views.map((view) => String(guessesIn(view)))).size).toBe(1)
    expect(guessesIn(views[0])).toHaveLength(1)
  })

  it.each([0, 5001, 10])('the guess %i is refused, and costs no turn', async (guess) => {
    const game = browser(serve(await open(), { games: { jar } })).game('jar')
    await game.guess(10)
    expect(await game.guess(guess, 1)).toEqual({ problem: 'bad-request' })
    expect(guessesIn(await game.watch())).toEqual([10])
  })

  it('an onEnd that throws runs again with the same id, and the first reward is kept', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const onEnd = vi
      .fn()
      .mockRejectedValueOnce(new Error('down'))
      .mockResolvedValueOnce({ coupon: 'A' })
    const game = browser(serve(await open(), { games: { jar }, onEnd })).game('jar')
    expect(await game.guess(1234)).toMatchObject({ rewardPending: true, play: { secret: 1234 } })
    await game.watch()
    expect(await game.watch()).toMatchObject({ rewardPending: false, reward: { coupon: 'A' } })
    expect(onEnd).toHaveBeenCalledTimes(2)
    expect(onEnd.mock.calls[1]).toEqual(onEnd.mock.calls[0])
  })

  it("the site's sign-in names the player, in any browser", async () => {
    const player = (request) => request.headers.get('user')
    const server = serve(await open(), { games: { jar }, player })
    const asAda = () => browser(server, { headers: { user: 'ada' } }).game('jar')
    await asAda().guess(10)
    expect(guessesIn(await asAda().watch())).toEqual([10])
    expect(await browser(server).game('jar').watch()).toMatchObject({ problem: 'signed-out' })
  })

  it('a signed-out visitor is told the question and the picture, and nothing else', async () => {
    const preview = { question: 'How many?', picture: { src: '/jar.jpg', alt: 'A jar' } }
    const games = { jar: { ...jar, ...preview } }
    const game = browser(serve(await open(), { games, player: () => null })).game('jar')
    expect(await game.watch()).toEqual({ problem: 'signed-out', preview })
    expect(await game.guess(1234)).toEqual({ problem: 'signed-out', preview })
  })

  it.each([{ id: 'ada' }, true])(
    'a sign-in that gives %j for an id lets nobody play',
    async (user) => {
      const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
      const server = serve(await open(), { games: { jar }, player: () => user })
      expect(await browser(server).game('jar').guess(1234)).toEqual({ problem: 'unavailable' })
      expect(logged.mock.lastCall[1].message).toMatch(/player returns.*the user's id/)
      logged.mockRestore()
    },
  )

  it('a round keeps the puzzle that it began with', async () => {
    let edited = jar
    const game = browser(serve(await open(), { games: () => edited })).game('jar')
    await game.guess(10)
    edited = { max: 50, secret: 7 }
    expect(await game.guess(1234, 1)).toMatchObject({
      puzzle: { max: 5000 },
      play: { secret: 1234 },
    })
  })

  it('results lists every ended round, over pages, until the game is forgotten', async () => {
    const server = serve(await open(), { games: { jar, other: jar } })
    await Promise.all(Array.from({ length: 501 }, () => browser(server).game('jar').guess(1234)))
    await browser(server).game('jar').guess(1)
    await browser(server).game('other').guess(1234)
    const results = await all(server.results('jar'))
    expect(new Set(results.map(({ player }) => player)).size).toBe(501)
    expect(results[0].result).toMatchObject({ status: 'won', secret: 1234 })
    await server.forget('jar')
    expect([await all(server.results('jar')), await all(server.results('other'))]).toMatchObject([
      [],
      [{}],
    ])
  })

  it('once a game has closed, who played still sees their result and reward', async () => {
    const database = await open()
    const offered = { jar }
    const server = serve(database, { games: (name) => offered[name], onEnd: () => 'BEANS10' })
    const [winner, midway] = [browser(server).game('jar'), browser(server).game('jar')]
    await winner.guess(1234)
    await midway.guess(10)
    delete offered.jar

    const closed = { problem: 'game-closed' }
    const won = { closed: true, reward: 'BEANS10', play: { secret: 1234 } }
    expect(await winner.watch()).toMatchObject(won)
    expect(await winner.guess(1234), 'a guess that is sent again').toMatchObject(won)
    expect(await midway.guess(1234, 1)).toEqual(closed)
    expect(await midway.act('restart')).toEqual(closed)
    expect(await browser(server).game('jar').watch()).toEqual(closed)
    expect(await browser(server).game('typo').watch()).toEqual({ problem: 'no-such-game' })
  })

  it('each result has its reward and the time at which it ended', async () => {
    const database = await open()
    const before = new Date()
    const server = serve(database, { games: { jar }, onEnd: () => ({ coupon: 'BEANS10' }) })
    await browser(server).game('jar').guess(1234)
    const [{ reward, endedAt }] = await all(serve(database, {}).results('jar'))
    expect(reward).toEqual({ coupon: 'BEANS10' })
    expect(endedAt >= before && endedAt <= new Date()).toBe(true)
  })

  it('a database from a newer release is left alone', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    const database = await open()
    await browser(serve(database, { games: { jar } }))
      .game('jar')
      .watch()
    await database.query('INSERT INTO gg_schema VALUES (99) RETURNING version')
    expect(
      await browser(serve(database, { games: { jar } }))
        .game('jar')
        .watch(),
    ).toEqual({ problem: 'unavailable' })
    expect(String(logged.mock.lastCall)).toContain('newer release')
  })
})
