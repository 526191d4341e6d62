import { afterEach, expect, it, vi } from 'vitest'
import { openRoom, serve, visitor } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

const setup = { kind: 'class', puzzle: { max: 9000, secret: 4321 } }
const SOON = { timeout: 5000 }

afterEach(() => void vi.useRealTimers())

onEachDatabase((open) => {
  async function openClass() {
    const database = await open()
    const server = serve(database, { rooms: true })
    const { code, host, players } = await openRoom(server, setup, ['Ann'])
    const secondsLeft = async () =>
      ((await database.query('SELECT here_until FROM gg_seats'))[0].here_until - Date.now()) / 1000

    /** Starts a long poll, and waits until the database says that the pupil is listening. */
    async function listen(signal) {
      const news = players[0].watch((await players[0].watch()).tag, signal)
      await expect.poll(secondsLeft, SOON).toBeGreaterThan(15)
      return { news }
    }
    return { database, server, code, host, pupil: players[0], listen, secondsLeft }
  }

  it('a long poll waits, and ends with a change on this server or another', async () => {
    const { host, pupil, database, code } = await openClass()
    const elsewhere = visitor(serve(database, { rooms: true }), code, { token: pupil.token })
    const started = elsewhere.watch((await elsewhere.watch()).tag)
    await host.act('start', 0)
    expect((await started).phase).toBe('playing')

    const board = host.watch((await host.watch()).tag)
    await elsewhere.guess(10)
    expect((await board).players).toMatchObject([{ guesses: 1 }])
  })

  it('a pupil who does not ask again after an answer is away within seconds', async () => {
    const { host, listen, secondsLeft } = await openClass()
    const { news } = await listen()
    await host.act('start', 0)
    await news
    await expect.poll(secondsLeft, SOON).toBeLessThan(5)
    const board = host.watch((await host.watch()).tag)
    vi.setSystemTime(Date.now() + 6000)
    expect((await board).players).toMatchObject([{ away: true }])
  })

  it('a second tab does not make a pupil who is listening away', async () => {
    const { database, code, pupil, listen, secondsLeft } = await openClass()
    const tab = new AbortController()
    const { news } = await listen(tab.signal)
    const other = serve(database, { rooms: true })
    await visitor(other, code, { token: pupil.token }).watch()
    await other.close()
    expect(await secondsLeft()).toBeGreaterThan(10)
    tab.abort()
    await news
  })

  it('closing the server answers its long polls', async () => {
    const { server, listen } = await openClass()
    const { news } = await listen()
    await server.close()
    expect((await news).phase).toBe('waiting')
  })

  it('one query reads all the rooms that pages wait on', async () => {
    const store = (await open()).store()
    const server = serve({ store: () => store }, { rooms: true })
    const rooms = await Promise.all([1, 2, 3].map(() => openRoom(server, setup, ['Ann', 'Bo'])))
    const pages = rooms.flatMap(({ host, players }) => [host, ...players])
    const views = await Promise.all(pages.map((page) => page.watch()))

    const reads = vi.spyOn(store.database, 'rows')
    const polls = pages.map((page, index) => page.watch(views[index].tag))
    await expect.poll(() => reads.mock.calls.length, SOON).toBeGreaterThan(3)
    const roomsInEachRead = reads.mock.calls.map(([, [asked]]) => JSON.parse(asked).length)
    expect(new Set(roomsInEachRead.slice(1))).toEqual(new Set([3]))
    await server.close()
    await Promise.all(polls)
  })
})
