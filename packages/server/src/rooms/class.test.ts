import { afterEach, expect, it, vi } from 'vitest'
import { guessesIn, openRoom, serve, visitor } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

const setup = { kind: 'class', puzzle: { max: 9000, maxGuesses: 2, secret: 4321 } }

afterEach(() => void vi.useRealTimers())

onEachDatabase((open) => {
  async function openClass(names, puzzle = setup.puzzle) {
    const database = await open()
    const server = serve(database, { rooms: true })
    return { database, server, ...(await openRoom(server, { ...setup, puzzle }, names)) }
  }

  it("until the end, a shared secret goes to its finders alone, and nobody's guess to another", async () => {
    const { host, players, server, code } = await openClass(['Ann', 'Bo', 'Cy'])
    const [ann, bo, cy] = players
    const stranger = visitor(server, code)
    await host.act('start', 0)
    await ann.guess(4321)
    await bo.guess(1111)
    await bo.guess(2222, 1)
    for (const each of [host, bo, cy, stranger]) await each.watch()
    for (const each of [host, bo, cy, stranger]) expect(each.numbersHeard()).not.toContain(4321)
    for (const each of [host, ann, cy, stranger]) expect(each.numbersHeard()).not.toContain(1111)
    expect((await host.watch()).players).toMatchObject([
      { name: 'Ann', status: 'won', guesses: 1 },
      { name: 'Bo', status: 'lost', guesses: 2 },
      { name: 'Cy', status: 'playing', guesses: 0 },
    ])

    expect((await host.act('end')).ended[0].plays).toHaveLength(3)
    expect(await cy.guess(4321)).toMatchObject({
      players: [{ status: 'lost' }],
      play: { secret: 4321, turns: [] },
    })
  })

  it('a secret that was shown is not played again, and without one each pupil has their own', async () => {
    const { host, players } = await openClass(['Ann', 'Bo', 'Cy'])
    await host.act('start', 0)
    await host.act('end')
    expect(await host.act('start')).toEqual({ problem: 'secret-shown' })
    await host.act('start', 1, { puzzle: { max: 1e9 } })
    expect((await host.act('start', 1, { puzzle: {} })).round).toBe(2)
    const views = await Promise.all(players.map((pupil) => pupil.act('give-up', 2)))
    expect(new Set(views.map(({ play }) => play.secret)).size).toBe(3)
  })

  it.each(['start', 'end', 'restart', 'remove', 'lock', 'hide'])(
    'a pupil cannot %s',
    async (type) => {
      const { players, host } = await openClass(['Ann'])
      await host.act('start', 0)
      const more = { id: 'x', locked: true, secret: 5 }
      expect(await players[0].act(type, 1, more)).toEqual({ problem: 'not-allowed' })
    },
  )

  it("a pupil's id is no way to play as them", async () => {
    const { players, host, server, code } = await openClass(['Ann'])
    const { me } = await players[0].watch()
    await host.act('start', 0)
    expect(await visitor(server, code, { token: me }).guess(5)).toEqual({ problem: 'not-allowed' })
  })

  it.each([
    ['ANN', 'name-taken'],
    [' ann\u200b ', 'name-taken'],
    ['ａｎｎ', 'name-taken'],
    ['Ann.', 'name-taken'],
    [' \u200b', 'bad-name'],
    ['\u3164', 'bad-name'],
    ['x'.repeat(25), 'bad-name'],
  ])('the name %j is refused as %s', async (name, problem) => {
    const { server, code } = await openClass(['Ann'])
    expect(await visitor(server, code).join(name)).toEqual({ problem })
  })

  it('a latecomer joins the round, by a code typed in any way, unless the room is locked', async () => {
    const { host, server, code } = await openClass([])
    expect(code).toMatch(/^(?!.*\D{3})[CDFHJKMNPRTVWX256789]{6}$/)
    await host.act('start', 0)
    const typed = ` ${code.slice(0, 3)}-${code.slice(3)}.`.toLowerCase()
    expect((await visitor(server, typed).join('محمد')).players).toMatchObject([
      { name: 'محمد', status: 'playing' },
    ])
    await host.send({ type: 'lock', locked: true })
    expect(await visitor(server, code).join('Bo')).toEqual({ problem: 'locked' })
  })

  it('of 310 who join at once over two servers, 300 get in, and the totals add up', async () => {
    const { host, server, database, code } = await openClass([])
    const servers = [server, serve(database, { rooms: true })]
    const pupils = Array.from({ length: 310 }, (_, index) => visitor(servers[index % 2], code))
    const joins = await Promise.all(pupils.map((pupil, index) => pupil.join(`Pupil ${index}`)))
    expect(joins.flatMap(({ problem }) => problem ?? [])).toEqual(Array(10).fill('full'))

    await host.act('start', 0)
    const guesses = pupils.map((pupil) => pupil.guess(4321))
    await guesses[100]
    const { ended } = await host.act('end')
    const toldWon = (await Promise.all(guesses)).filter(
      ({ players }) => players?.[0].status === 'won',
    )
    expect(ended[0].plays).toHaveLength(300)
    expect(ended[0].plays.filter(({ play }) => play.turns.length)).toHaveLength(toldWon.length)
  })

  it('a page that names its kinds gets the ended rounds one at a time, and never in the view', async () => {
    const { host, players, server, code } = await openClass(['Ann', 'Bo'], { max: 1e9 })
    for (const round of [1, 2, 3]) {
      await host.act('start', round - 1)
      await players[0].guess(round, 0, round)
      await players[1].guess(round * 10, 0, round)
      if (round < 3) await host.act('end', round)
    }
    const page = (who, number) =>
      visitor(server, code, { token: who.token, kinds: ['class'] }).send({
        type: 'look',
        page: number,
      })
    const board = visitor(server, code, { token: host.token, kinds: ['class'] })
    expect(await board.watch()).not.toHaveProperty('ended')
    expect((await page(host, 1)).page.plays.map(guessesIn)).toEqual([[1], [10]])
    expect((await page(players[1], 2)).page.plays.map(guessesIn)).toEqual([[20]])
    expect(await page(host, 3)).not.toHaveProperty('page')
    expect(await page(visitor(server, code), 1)).not.toHaveProperty('page')
  })

  it('a page of the first protocol gets the ended rounds only when they have changed', async () => {
    const { host, players } = await openClass(['Ann'])
    await host.act('start', 0)
    const poll = host.watch((await host.watch()).tag)
    await host.act('end')
    const { ended, tag } = await poll
    expect(ended).toHaveLength(1)
    expect(await host.send({ type: 'lock', locked: true })).not.toHaveProperty('ended')
    expect(await host.watch(tag)).not.toHaveProperty('ended')
    await host.send({ type: 'remove', id: (await players[0].watch()).me })
    expect((await host.watch(tag)).ended).toMatchObject([{ plays: [] }])
  })

  it('a page that cannot play the kind is told that there is no such room, and why', async () => {
    const { server, code } = await openClass([])
    expect(await visitor(server, code, { kinds: ['duel'] }).watch()).toEqual({
      problem: 'no-such-room',
      exact: 'wrong-kind',
    })
  })

  it('a room is deleted a week after its last use', async () => {
    const { host, players, database, code } = await openClass(['Ann'])
    await host.act('start', 0)
    await players[0].guess(10)
    const afterDays = (days) => vi.setSystemTime(Date.now() + days * 86_400_000)
    afterDays(6)
    expect((await host.watch()).players).toMatchObject([{ away: true }])
    afterDays(6)
    expect((await host.watch()).role).toBe('host')
    afterDays(7.1)
    expect(await visitor(serve(database, { rooms: true }), code).watch()).toEqual({
      problem: 'no-such-room',
    })
    const rows =
      'SELECT code FROM gg_rooms UNION SELECT code FROM gg_seats UNION SELECT code FROM gg_plays'
    await expect.poll(() => database.query(rows)).toEqual([])
  })
})
