import { expect, it } from 'vitest'
import { openRoom, serve, visitor } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'
import { entryOf, foundIn, guessOf, JAR, joinOf, openContest } from '../testing/quizzes'

/** The name, the reply and the guess of the one who must leave no trace. */
const ZEBEDEE = /Zebedee(@example\.com)?|7654321/g
const ALL_OF_ZEBEDEE = ['7654321', 'Zebedee', 'Zebedee@example.com']
const CLOSE = { type: 'close-question', index: 0 }

onEachDatabase((open) => {
  const contest = async (setup?) => openContest(await open(), setup)

  it('a removal erases the name, the reply and the guess, and nobody else', async () => {
    const { database, host, enter, entries } = await contest()
    await enter('Ana', 300)
    const { me } = await enter('Zebedee', 7654321)
    expect(await foundIn(database, ZEBEDEE)).toEqual(ALL_OF_ZEBEDEE)
    await host.send({ type: 'remove', id: me })
    expect(await foundIn(database, ZEBEDEE)).toEqual([])
    expect(await entries()).toMatchObject([{ reply: 'Ana@example.com', guesses: [300] }])
  })

  it("a removal erases a pupil's every round, and a refusal what a newcomer typed", async () => {
    const database = await open()
    const server = serve(database, { rooms: true })
    const setup = { kind: 'class', puzzle: { max: 9e6, secret: 1 } }
    const { code, host, players } = await openRoom(server, setup, ['Zebedee'])
    await host.act('start', 0)
    const { me } = await players[0].guess(7654321)
    await host.act('end')
    await host.act('start', 1, { puzzle: { max: 9e6, secret: 2 } })
    await players[0].guess(7654321, 0, 2)
    await host.send({ type: 'remove', id: me })
    expect(await foundIn(database, ZEBEDEE)).toEqual([])

    for (const page of [visitor(server, code), players[0]]) {
      await page.join('Zebedee')
      expect(await foundIn(database, ZEBEDEE)).toEqual(['Zebedee'])
      const [{ id }] = (await host.watch()).hosting.requests
      await host.send({ type: 'admit', id, admitted: false })
      expect(await foundIn(database, ZEBEDEE)).toEqual([])
    }
  })

  it('a new name and a new reply leave the old in no row, nor in the file after a removal', async () => {
    const { database, host, enter, entries } = await contest()
    const page = await enter('Zebedee', 300)
    await host.send({ type: 'rename', id: page.me, name: 'Zoe' })
    await page.send({ type: 'set-reply', reply: 'zoe@example.com' })
    expect(await foundIn({ query: database.query }, ZEBEDEE)).toEqual([])
    expect(await entries()).toMatchObject([
      { name: 'Zoe', reply: 'zoe@example.com', guesses: [300] },
    ])
    await host.send({ type: 'remove', id: page.me })
    expect(await foundIn(database, ZEBEDEE)).toEqual([])
  })

  it('an entry that is refused stores nothing, whatever the reason', async () => {
    const { database, host, stranger, enter } = await contest({
      quiz: { questions: [{ ...JAR, max: 8e6 }] },
    })
    await enter('Ana', 300)
    const join = async (...given) => (await stranger().send(joinOf(...given))).problem
    const reply = 'Zebedee@example.com'
    expect(await join('Zebedee', 9e6)).toBe('question-changed')
    expect(await join('Zebedee', 7654321, { reply: ' ' })).toBe('reply-missing')
    expect(await join('Ana', 7654321, { reply })).toBe('name-in-use')
    await host.send({ type: 'lock', locked: true })
    expect(await join('Zebedee', 7654321)).toBe('locked')
    await host.send({ type: 'lock', locked: false })
    await host.send(CLOSE)
    expect(await join('Zebedee', 7654321)).toBe('too-late')
    expect(await join('Zebedee', 7654321, { first: [] })).toBe('too-late')
    await host.send({ type: 'open-stall', pin: '2468' })
    expect(await host.send(entryOf('Zebedee', 7654321, { reply }))).toEqual({ problem: 'too-late' })
    expect(await foundIn(database, ZEBEDEE)).toEqual([])
  })

  it('a name that a removal has freed inherits nothing', async () => {
    const { host, enter, stranger, entries } = await contest()
    const { me } = await enter('Ana', 340, { reply: '555-0100' })
    await host.send({ type: 'remove', id: me })
    const view = await stranger().send({ type: 'join', name: 'Ana', reply: 'New' })
    expect(view).toMatchObject({ name: 'Ana', reply: 'New' })
    expect(await entries()).toMatchObject([{ name: 'Ana', reply: 'New', guesses: [null] }])
  })

  it('a rude name in first place can be changed, and then removed, after the reveal', async () => {
    const { host, enter } = await contest()
    const [ana, { me: id }] = [await enter('Ana', 300), await enter('Rude', 340)]
    await host.send(CLOSE)
    await host.send({ type: 'reveal' })
    const closest = async () => (await ana.watch()).reveal.closest.first.map(({ name }) => name)
    await host.send({ type: 'rename', id, name: 'Bo' })
    expect(await closest()).toEqual(['Bo', 'Ana'])
    const board = await host.send({ type: 'remove', id })
    expect(await closest()).toEqual(['Ana'])
    expect(board).toMatchObject({ playerCount: 1, questions: [{ guessed: 1 }] })
  })

  it('where both entries of a merge have guessed, the host picks, and the rest is erased', async () => {
    const { database, host, enter, entries } = await contest({ quiz: { questions: [JAR, JAR] } })
    const [ana, other] = [
      await enter('Ana', 300),
      await enter('Zebedee', 7654321, { reply: 'Ana@example.com' }),
    ]
    await other.send(guessOf(20, 1))
    const merge = { type: 'merge', id: other.me, intoId: ana.me }
    expect(await host.send(merge)).toEqual({ problem: 'both-guessed' })
    expect(await host.send({ ...merge, id: ana.me })).toEqual({ problem: 'no-such-person' })
    await host.send({ ...merge, keep: ana.me })
    expect(await entries()).toMatchObject([{ name: 'Ana', guesses: [300, 20] }])
    expect(await foundIn(database, ZEBEDEE)).toEqual([])
    for (const page of [ana, other]) expect((await page.watch()).me).toBe(ana.me)
  })

  it('a slip that is merged with a phone keeps its reply, and the guess that the host picked', async () => {
    const { host, enter, entries, people } = await contest()
    await host.send(entryOf('Ana', 340))
    const phone = await enter('Ana B', 300)
    const [slip] = await people()
    await host.send({ type: 'merge', id: phone.me, intoId: slip.id, keep: phone.me })
    expect(await entries()).toEqual([
      { id: slip.id, name: 'Ana', reply: 'Ana B@example.com', guesses: [300], slips: [] },
    ])
  })

  it("a second slip corrects a slip's reply, and never that of somebody with a page", async () => {
    const { host, enter, entries } = await contest({ quiz: { questions: [JAR, JAR] } })
    await enter('Ana', 300, { first: [guessOf(300, 1)] })
    await host.send(entryOf('Bo', 1, { reply: '555-0199' }))
    const again = { reply: '555-0100', isSamePerson: true }
    for (const name of ['Ana', 'Bo']) await host.send(entryOf(name, 2, again))
    await host.send(entryOf('Bo', 3, { isSamePerson: true }))
    expect(await entries()).toMatchObject([
      { reply: 'Ana@example.com', guesses: [2, 300] },
      { reply: '555-0100', guesses: [3, null] },
    ])
  })

  it('a second device under a name is asked about, and gets the seat only from the host', async () => {
    const { host, enter, stranger, entries } = await contest()
    const { me } = await enter('Ana', 300)
    const tablet = stranger()
    expect(await tablet.send(joinOf('ana', 5))).toEqual({ problem: 'name-in-use' })
    await host.send(CLOSE)
    expect((await tablet.send(joinOf('ana', 5, { isSamePerson: true }))).request).toBe('waiting')
    expect(tablet.textHeard()).not.toContain('Ana@example.com')
    const [request] = (await host.watch()).hosting.requests
    expect(request).toMatchObject({ kind: 'same-person', name: 'Ana' })
    await host.send({ type: 'admit', id: request.id, admitted: true })
    expect((await tablet.watch()).me).toBe(me)
    expect(await entries()).toMatchObject([{ guesses: [300] }])
  })

  it('an entry that waited offline under a name is kept apart, and marked in the list', async () => {
    const { host, enter, people } = await contest()
    const { me } = await enter('Ana', 300)
    await enter('Ana', 5, { hasWaited: true })
    expect(await host.send(entryOf('Ana', 6))).toEqual({ problem: 'name-in-use' })
    await host.send(entryOf('Ana', 6, { hasWaited: true }))
    expect(await people()).toEqual([
      { id: me, name: 'Ana' },
      { id: expect.any(String), name: 'Ana 2', namesakeId: me },
      { id: expect.any(String), name: 'Ana 3', namesakeId: me },
    ])
  })

  it("a reply is required, from all but a slip, unless the room's question is optional", async () => {
    const missing = { problem: 'reply-missing' }
    const { host, enter, stranger } = await contest()
    expect(await stranger().join('Ana')).toEqual(missing)
    expect(await (await enter('Ana', 1)).send({ type: 'set-reply', reply: '' })).toEqual(missing)
    expect((await host.send(entryOf('Bo', 2))).playerCount).toBe(2)
    await host.send({ type: 'open-stall', pin: '2468' })
    expect(await host.send(entryOf('Cy', 3))).toEqual(missing)

    const optional = await contest({ askOptional: true })
    expect((await optional.stranger().join('Ana')).role).toBe('player')
  })
})
