import { expect, it } from 'vitest'
import { onEachDatabase } from '../testing/databases'
import { entryOf, JAR, joinOf, openContest } from '../testing/quizzes'

onEachDatabase((open) => {
  it('an entry that waited counts after the reveal, if it was made before it', async () => {
    const { host, enter } = await openContest(await open())
    await enter('Far', 900)
    await host.send({ type: 'close-question', index: 0 })
    await host.send({ type: 'reveal' })
    const waited = (name, waitedMs) => host.send(entryOf(name, 340, { hasWaited: true, waitedMs }))
    expect(await waited('Cheat', 0)).toEqual({ problem: 'too-late' })
    const { reveal } = await waited('Exact', 60_000)
    expect(reveal.closest.first).toMatchObject([{ name: 'Exact', isSlip: true }, { name: 'Far' }])
  })

  it('a corrected entry replaces the reply as well as the guess', async () => {
    const { enter, entries } = await openContest(await open())
    const ana = await enter('Ana', 300, { reply: 'ana@typo' })
    await ana.send(joinOf('Ana', 400))
    expect(await entries()).toMatchObject([{ reply: 'Ana@example.com', guesses: [400] }])
  })

  it('a guess and a reply that came with a request count once the host lets them in', async () => {
    const { host, enter, stranger, entries } = await openContest(await open())
    const [cleo] = [await enter('Cleo', 1), await enter('Ana', 2)]
    await host.send({ type: 'remove', id: cleo.me })
    await cleo.send(joinOf('Cleo', 321))
    await stranger().send(joinOf('Ana', 555, { isSamePerson: true, reply: 'new@example.com' }))
    for (const { id } of (await host.watch()).hosting.requests) {
      await host.send({ type: 'admit', id, admitted: true })
    }
    expect(await entries()).toMatchObject([
      { name: 'Ana', reply: 'new@example.com', guesses: [555] },
      { name: 'Cleo', guesses: [321] },
    ])
  })

  it('a merge keeps both replies where they differ', async () => {
    const { host, enter, entries } = await openContest(await open())
    const [ana, ann] = [await enter('Ana', 1), await enter('Ann', 1)]
    await host.send({ type: 'merge', id: ann.me, intoId: ana.me })
    expect(await entries()).toMatchObject([{ reply: 'Ana@example.com / Ann@example.com' }])
  })

  it('in a live quiz, the host is asked about a slip whose name is there with another reply', async () => {
    const { host } = await openContest(await open(), {
      pace: 'live',
      quiz: { questions: [JAR, JAR] },
    })
    await host.send({ type: 'open-question', index: 0 })
    await host.send(entryOf('Sam', 1, { reply: 'one@example.com' }))
    await host.send({ type: 'close-question', index: 0 })
    await host.send({ type: 'open-question', index: 1 })
    const guesses = [{ index: 1, guess: 2 }]
    const second = entryOf('Sam', 2, { guesses, reply: 'two@example.com' })
    expect(await host.send(second)).toEqual({ problem: 'name-in-use' })
  })

  it('openRoom names a misspelt option', async () => {
    const { servers } = await openContest(await open())
    const setup = { kind: 'quiz', quiz: { questions: [JAR] }, close: '2030-01-01T00:00Z' }
    await expect(servers[0].openRoom(setup)).rejects.toThrow('The nearest is "closes"')
  })
})
