import { DAY_MS } from '@engine/modes/mode'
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

    await host.act('end')
    expect((await host.send({ type: 'look', page: 1 })).page.plays).toHaveLength(3)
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

  it.each(['start', 'end', 'restart', 'remove', 'rename', 'merge', 'admit', 'lock', 'hide'])(
    'a pupil cannot %s',
    async (type) => {
      const { players, host } = await openClass(['Ann'])
      await host.act('start', 0)
      const more = { id: 'x', intoId: 'y', name: 'Bo', admitted: true, locked: true, secret: 5 }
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
    const { host, server, code } = await openClass([], { max: 100 })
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
    await host.act('end')
    const { page } = await host.send({ type: 'look', page: 1 })
    const toldWon = (await Promise.all(guesses)).filter(
      ({ players }) => players?.[0].status === 'won',
    )
    expect(page.plays).toHaveLength(300)
    expect(page.plays.filter(({ play }) => play.turns.length)).toHaveLength(toldWon.length)
  })

  it('a page gets the ended rounds one at a time', async () => {
    const { host, players, server, code } = await openClass(['Ann', 'Bo'], { max: 1e9 })
    for (const round of [1, 2, 3]) {
      await host.act('start', round - 1)
      await players[0].guess(round, 0, round)
      await players[1].guess(round * 10, 0, round)
      if (round < 3) await host.act('end', round)
    }
    const page = (who, number) => who.send({ type: 'look', page: number })
    expect((await page(host, 1)).page.plays.map(guessesIn)).toEqual([[1], [10]])
    expect((await page(players[1], 2)).page.plays.map(guessesIn)).toEqual([[20]])
    expect(await page(host, 3)).not.toHaveProperty('page')
    expect(await page(visitor(server, code), 1)).not.toHaveProperty('page')
  })

  it('while a class plays one secret a newcomer waits, for the host or for the end', async () => {
    const { host, server, code } = await openClass(['Ann'])
    await host.act('start', 0)
    const [bo, cy, di] = [1, 2, 3].map(() => visitor(server, code))
    expect(await bo.join('Bo')).toMatchObject({ role: 'visitor', request: 'waiting' })
    expect(await bo.guess(4321)).toEqual({ problem: 'not-allowed' })
    const news = cy.watch((await cy.join('Cy').then(() => cy.watch())).tag)
    await di.join('Di')
    const { requests } = (await host.watch()).hosting
    expect(requests).toMatchObject(['Bo', 'Cy', 'Di'].map((name) => ({ kind: 'new', name })))
    await host.send({ type: 'admit', id: requests[0].id, admitted: true })
    await host.send({ type: 'admit', id: requests[2].id, admitted: false })
    expect((await bo.guess(4321)).players).toMatchObject([{ name: 'Bo', status: 'won' }])

    expect((await host.act('end')).hosting.requests).toEqual([])
    expect(await news).toMatchObject({ role: 'player', players: [{ status: 'waiting' }] })
    expect((await di.watch()).role).toBe('visitor')
    expect(cy.numbersHeard()).not.toContain(4321)
  })

  it('two who waited under one name are both let in, and the list marks them as namesakes', async () => {
    const { host, server, code } = await openClass([])
    await host.act('start', 0)
    for (const name of ['Bo', 'Bo']) await visitor(server, code).join(name)
    await host.act('end')
    const { people } = (await host.send({ type: 'look', people: true })).hosting
    expect(people).toMatchObject([{ name: 'Bo' }, { name: 'Bo 2', namesakeId: people[0].id }])
  })

  it("correcting an ended round's guess limit erases its results only if the host agrees", async () => {
    const { host, players } = await openClass(['Ann'], { max: 1e9 })
    await host.act('start', 0)
    await players[0].guess(10)
    await host.act('end')
    const puzzle = { max: 1e9, maxGuesses: 5 }
    expect(await host.act('correct', 1, { puzzle })).toEqual({ problem: 'would-erase-results' })
    expect(guessesIn(await players[0].watch())).toEqual([10])
    await host.act('correct', 1, { puzzle, eraseResults: true })
    expect(guessesIn(await players[0].watch())).toEqual([])
  })

  it('a page that cannot play the kind is told so', async () => {
    const { server, code } = await openClass([])
    expect(await visitor(server, code, { kinds: ['duel'] }).watch()).toEqual({
      problem: 'wrong-kind',
    })
  })

  it.each([
    [7, 'no results'],
    [60, 'results'],
  ])('a room is deleted %i days after its last use if it has %s', async (days, has) => {
    vi.setSystemTime(Date.now())
    const { host, players, database, code } = await openClass(['Ann'])
    if (has === 'results') {
      await host.act('start', 0)
      await players[0].guess(10)
    }
    expect((await host.watch()).hosting.keptUntil).toBe(Date.now() + days * DAY_MS)
    const afterDays = (count) => vi.setSystemTime(Date.now() + count * DAY_MS)
    afterDays(days - 1)
    expect((await host.watch()).players).toMatchObject([{ away: true }])
    afterDays(days - 1)
    await host.watch()
    expect((await host.watch()).hosting.keptUntil).toBe(Date.now() + days * DAY_MS)
    afterDays(days + 0.1)
    expect(await visitor(serve(database, { rooms: true }), code).watch()).toEqual({
      problem: 'no-such-room',
    })
    const rows =
      'SELECT code FROM gg_rooms UNION SELECT code FROM gg_seats UNION SELECT code FROM gg_plays'
    await expect.poll(() => database.query(rows)).toEqual([])
  })
})
