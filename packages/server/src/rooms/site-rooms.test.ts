import { expect, it } from 'vitest'
import { browser, openRoom, serve, visitor } from '../testing/browsers'
import { onEachDatabase, sqlite } from '../testing/databases'
import { JAR, joinOf } from '../testing/quizzes'

const contest = { kind: 'quiz', pace: 'own', ask: 'Email?', quiz: { questions: [JAR] } }

it.each([
  [{ kind: 'race' }, 'class, duel or quiz'],
  [{ kind: 'class', puzzle: { question: 'How many?' } }, 'where there is a question'],
  [{ kind: 'class', puzzle: { picture: { src: 'data:,a', alt: '' } } }, 'a web address'],
  [{ ...contest, quiz: { questions: [] } }, 'a list of 1 to 50 questions'],
])('openRoom rejects %j, and says why', async (setup, message) => {
  await expect(serve(await sqlite(), { rooms: true }).openRoom(setup)).rejects.toThrow(message)
})

it('a server with no rooms says which option they need', async () => {
  const server = serve(await sqlite(), {})
  await expect(server.openRoom(contest)).rejects.toThrow('rooms is undefined')
})

onEachDatabase((open) => {
  /** Pages use a second server, which lets none of them open a room. */
  async function site() {
    const database = await open()
    const [server, other] = [1, 2].map(() => serve(database, { rooms: () => false }))
    async function hostOf(code, key) {
      const page = visitor(other, code)
      return { ...page, first: await page.send({ type: 'use-key', key }) }
    }
    return { database, server, other, hostOf }
  }

  it('a function for `rooms` says who may open one, and anybody may join', async () => {
    const database = await open()
    const server = serve(database, { rooms: async ({ headers }) => headers.has('staff') })
    expect(await browser(server).open(contest)).toEqual({ problem: 'may-not-open' })
    expect(await database.query('SELECT code FROM gg_rooms')).toEqual([])
    const { code } = await browser(server, { headers: { staff: '1' } }).open(contest)
    expect((await visitor(server, code).send(joinOf('Ana', 1))).role).toBe('player')
  })

  it("the site opens a contest, gives out its host's key, and reads its sheet", async () => {
    const { server, other, hostOf } = await site()
    const { code, hostKey } = await server.openRoom(contest)
    await visitor(other, code).send(joinOf('Ana', 170))
    await visitor(other, code).send(joinOf('Bo', 340))
    expect((await server.readRoom(code)).rows).toMatchObject([
      { name: 'Ana', reply: 'Ana@example.com', cells: [{ guess: 170, points: null }], place: null },
      { name: 'Bo' },
    ])

    const host = await hostOf(code, hostKey)
    expect(host.first.hosting.devices).toBe(1)
    await host.send({ type: 'close-question', index: 0 })
    await host.send({ type: 'reveal' })
    expect(await server.readRoom(` ${code.toLowerCase()}`)).toMatchObject({
      quiz: contest.quiz,
      rows: [
        { name: 'Bo', place: 1, points: 100 },
        { name: 'Ana', place: 2, points: 50 },
      ],
    })
  })

  it("the site reads a class's ended rounds, and not the one under way", async () => {
    const server = serve(await open(), { rooms: true })
    const setup = { kind: 'class', puzzle: { secret: 1 } }
    const { code, host, players } = await openRoom(server, setup, ['Ana', 'Bo'])
    for (const round of [1, 2, 3]) {
      await host.act('start', round - 1, { puzzle: { secret: round } })
      await players[0].guess(2, 0, round)
      if (round < 3) await host.act('end', round)
    }
    expect(await server.readRoom(code)).toMatchObject([
      { round: 1, name: 'Ana', place: 1, distance: 1, result: { status: 'lost' } },
      { round: 1, name: 'Bo', place: null },
      { round: 2, name: 'Ana', place: 1, distance: 0, result: { status: 'won' } },
      { round: 2, name: 'Bo', place: null },
    ])
  })

  it('a duel that the site opens has no key, and both of its seats are free', async () => {
    const { server, other } = await site()
    const { code, hostKey } = await server.openRoom({ kind: 'duel' })
    expect([hostKey, await server.replaceHostKey(code)]).toEqual([null, null])
    await visitor(other, code).join('Ana')
    expect((await visitor(other, code).join('Bo')).phase).toBe('playing')
  })

  it('a new key for the host ends the old one, and signs out its browsers', async () => {
    const { server, hostOf } = await site()
    const { code, hostKey } = await server.openRoom(contest)
    const lost = await hostOf(code, hostKey)
    const newKey = await server.replaceHostKey(code)
    expect((await lost.watch()).role).toBe('visitor')
    expect((await hostOf(code, hostKey)).first).toEqual({ problem: 'bad-key' })
    expect((await hostOf(code, newKey)).first.role).toBe('host')
  })

  it('the site deletes a room with all its rows, and is then told that there is none', async () => {
    const { database, server, other } = await site()
    const { code } = await server.openRoom(contest)
    const ana = visitor(other, code)
    await ana.send(joinOf('Ana', 170))
    expect(await server.deleteRoom(code)).toBe(true)
    expect(await ana.watch()).toEqual({ problem: 'no-such-room' })
    for (const table of ['gg_rooms', 'gg_seats', 'gg_plays']) {
      expect(await database.query(`SELECT code FROM ${table}`), table).toEqual([])
    }
    const again = [server.readRoom(code), server.replaceHostKey(code), server.deleteRoom(code)]
    expect(await Promise.all(again)).toEqual([null, null, false])
  })
})
