import { expect, it } from 'vitest'
import { openRoom, serve, visitor } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

onEachDatabase((open) => {
  async function openDuel(setup = {}) {
    const server = serve(await open(), { rooms: true })
    const { host: ann, players, code } = await openRoom(server, { kind: 'duel', ...setup }, ['Bo'])
    const third = await visitor(server, code).join('Cy')
    await ann.join('Ann')
    const [bo] = players
    await Promise.all([bo.act('hide', 1, { secret: 7777 }), ann.act('hide', 1, { secret: 3333 })])
    return { ann, bo, third, stranger: visitor(server, code) }
  }

  it('a seat is kept for whoever opened it, and a third person is told that it is full', async () => {
    const { third, stranger } = await openDuel()
    expect(third).toEqual({ problem: 'full' })
    expect(await stranger.watch()).toMatchObject({ barrier: 'full', players: [] })
    expect(stranger.numbersHeard()).not.toContain(7777)
  })

  it("they take turns, and neither learns the other's number before the end", async () => {
    const { ann, bo } = await openDuel()
    expect((await ann.guess(50)).players).toMatchObject([{ guesses: 0 }, { guesses: 0 }])
    await bo.guess(50)
    await ann.act('hide', 1, { secret: 1 })
    expect((await bo.guess(60, 1)).players).toMatchObject([{ guesses: 1 }, { guesses: 0 }])
    await ann.guess(50)
    expect(bo.numbersHeard()).not.toContain(3333)
    expect(ann.numbersHeard()).not.toContain(7777)
    expect((await bo.guess(3333, 1)).players).toMatchObject([{ status: 'won' }, { status: 'lost' }])
    expect((await ann.watch()).duel.plays[1]).toMatchObject({ secret: 7777, stopped: true })
  })

  it('with equal turns, a last reply can draw', async () => {
    const { ann, bo } = await openDuel({ equalTurns: true })
    expect((await bo.guess(3333)).phase).toBe('playing')
    expect((await ann.guess(7777)).players).toMatchObject([{ status: 'draw' }, { status: 'draw' }])
  })

  it('a rematch starts when both ask for one', async () => {
    const { ann, bo } = await openDuel()
    await ann.act('give-up')
    await bo.act('restart')
    expect(await bo.act('restart')).toMatchObject({ round: 1, phase: 'ended' })
    expect(await ann.act('restart')).toMatchObject({
      round: 2,
      duel: { hasHidden: [false, false] },
    })
  })
})
