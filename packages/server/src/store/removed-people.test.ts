// The fixture has a live quiz and a class, each in its second question or round. In both, Zebedee was
// removed with the results erased and has asked to come back, Rudeword was removed with them kept,
// Bo was removed and let back in, and a second phone has asked for Ana's seat.
import { readFileSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { guessesIn, serve, visitor } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'
import { foundIn, guessOf } from '../testing/quizzes'

const [QUIZ, CLASS] = ['HX6758', '2FK6HK']
const DUMP = readFileSync(new URL('fixtures/schema-3-removed.sql', import.meta.url), 'utf8')

const namesIn = (rows) => rows.map(({ name }) => name)
const peopleOf = async (host) => (await host.send({ type: 'look', people: true })).hosting.people

onEachDatabase((open) => {
  async function load() {
    const database = await open()
    // The day after the dump, since its rooms would be gone a week later.
    vi.setSystemTime('2026-12-27')
    onTestFinished(() => void vi.useRealTimers())
    for (const line of DUMP.split('\n')) if (line.endsWith(';')) await database.query(line)
    const server = serve(database, { rooms: true, pictures: true })
    const as = (user, code) => visitor(server, code, { token: `token-of-the-fixture-${user}` })
    return { database, server, as }
  }

  it('somebody whose results were erased is gone once the database has been opened', async () => {
    const { database, as } = await load()
    const pattern = /zebedee|7654321/gi
    expect(await foundIn(database, pattern)).toEqual(['7654321', 'Zebedee', 'zebedee'])
    for (const code of [QUIZ, CLASS]) {
      expect(await as('erased', code).watch()).toMatchObject({ barrier: 'removed' })
    }
    expect(await foundIn(database, pattern)).toEqual([])
  })

  it('the quiz plays on from the middle of its question, with its photo', async () => {
    const { server, as } = await load()
    const host = as('host', QUIZ)
    expect((await as('ana', QUIZ).watch()).questions).toMatchObject([
      { stage: 'open', guess: 1200 },
    ])
    await as('back', QUIZ).send(guessOf(1000, 1))
    await host.send({ type: 'close-question', index: 1 })
    // This question has a data: picture, which the server takes no more.
    await host.send({ type: 'set-answer', index: 1, secret: 1000 })
    await host.send({ type: 'reveal', index: 1 })
    expect((await server.readRoom(QUIZ)).rows).toMatchObject([
      { name: 'Bo', reply: 'bo@example.com', cells: [{ guess: 300 }, { place: 1 }, null] },
      { name: 'Ana', reply: 'ana@example.com', cells: [{ guess: 330 }, { guess: 1200 }, null] },
      { name: 'Rudeword', cells: [{ guess: 340, place: 1 }, null, null] },
    ])
    const address = `http://site.test/picture/${QUIZ}/photo-of-the-fixture-jar`
    expect((await (await server.fetch(new Request(address))).arrayBuffer()).byteLength).toBe(70)
  })

  it('the class plays on, and can play its puzzle with a data: picture again', async () => {
    const { server, as } = await load()
    expect(guessesIn(await as('ana', CLASS).guess(84, 1, 2))).toEqual([50, 84])
    await as('host', CLASS).act('end', 2)
    const results = (await server.readRoom(CLASS)).map(
      ({ round, name, result }) => `${round} ${name} ${result.status}`,
    )
    expect(results).toEqual(['1 Ana lost', '1 Rudeword won', '1 Bo lost', '2 Ana won', '2 Bo lost'])
    expect((await as('host', CLASS).act('start', 2)).round).toBe(3)
  })

  it.each([QUIZ, CLASS])('in %s, the host can answer the request for a seat', async (code) => {
    const { as } = await load()
    const host = as('host', code)
    const { requests } = (await host.watch()).hosting
    expect(requests).toMatchObject([{ kind: 'same-person', name: 'Ana' }])
    await host.send({ type: 'admit', id: requests[0].id, admitted: true })
    expect((await as('phone', code).watch()).me).toBe((await peopleOf(host))[0].id)
  })

  it('the host can rename somebody whose results were kept, and then erase them', async () => {
    const { database, server, as } = await load()
    const resultsIn = async (code) => {
      const read = await server.readRoom(code)
      return namesIn(read.rows ?? read)
    }
    for (const code of [QUIZ, CLASS]) {
      const host = as('host', code)
      const people = await peopleOf(host)
      expect(people).toMatchObject([{ name: 'Ana' }, { hasLeft: true }, { name: 'Bo' }])
      await host.send({ type: 'rename', id: people[1].id, name: 'Renamed' })
      expect((await resultsIn(code)).sort()).toEqual(['Ana', 'Bo', 'Renamed'])
      await host.send({ type: 'remove', id: people[1].id })
      expect(await resultsIn(code)).toEqual(['Ana', 'Bo'])
    }
    expect(await foundIn(database, /rudeword|renamed|8765432/gi)).toEqual([])
  })
})
