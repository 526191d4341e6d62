import { expect, it } from 'vitest'
import { guessesIn, openRoom, serve, visitor } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

const keyOf = async (page) => (await page.send({ type: 'make-key' })).key
const openLink = (page, key) => page.send({ type: 'use-key', key })

async function answerRequest(host, admitted) {
  const [{ id }] = (await host.watch()).hosting.requests
  return host.send({ type: 'admit', id, admitted })
}

const playsOfRounds = (host, rounds) =>
  Promise.all(rounds.map(async (page) => (await host.send({ type: 'look', page })).page.plays))

onEachDatabase((open) => {
  /** A class in its first round, in which Ana has guessed 10. Strangers use a second server. */
  async function inPlay() {
    const database = await open()
    const setup = { kind: 'class', puzzle: { max: 1e9 } }
    const { code, host, players } = await openRoom(serve(database, { rooms: true }), setup, ['Ana'])
    await host.act('start', 0)
    const { me } = await players[0].guess(10)
    const other = serve(database, { rooms: true })
    return { host, ana: players[0], me, stranger: () => visitor(other, code) }
  }

  it("the host's key makes another browser the host too, and is in no other reply", async () => {
    const { host, stranger } = await inPlay()
    const key = await keyOf(host)
    expect(await keyOf(host)).toBe(key)
    const laptop = stranger()
    expect(await openLink(laptop, key.slice(1))).toEqual({ problem: 'bad-key' })
    expect(await laptop.send({ type: 'make-key' })).toEqual({ problem: 'not-allowed' })
    expect((await openLink(laptop, key)).role).toBe('host')
    expect((await laptop.act('end')).phase).toBe('ended')
    expect((await host.watch()).role).toBe('host')
    expect(JSON.stringify(await host.watch())).not.toContain(key)
  })

  it("a pupil's key gives another browser their place, even in a locked room", async () => {
    const { host, ana, me, stranger } = await inPlay()
    await host.send({ type: 'lock', locked: true })
    const phone = stranger()
    expect((await openLink(phone, await keyOf(ana))).me).toBe(me)
    const news = ana.watch((await ana.watch()).tag)
    await phone.guess(20, 1)
    expect(guessesIn(await news)).toEqual([10, 20])
    expect(await openLink(host, await keyOf(ana))).toEqual({ problem: 'not-allowed' })
  })

  it("a duellist's key moves their side, and no name does", async () => {
    const server = serve(await open(), { rooms: true })
    const { code, host, players } = await openRoom(server, { kind: 'duel' }, ['Bo'])
    await host.join('Ana')
    const phone = visitor(server, code)
    expect(await phone.join('Bo')).toEqual({ problem: 'full' })
    await openLink(phone, await keyOf(players[0]))
    expect((await phone.act('hide', 1, { secret: 5 })).duel.hasHidden).toEqual([true, false])
  })

  it('the same name gets a place back only when the host agrees, and the old browser loses it', async () => {
    const { host, ana, me, stranger } = await inPlay()
    const oldKey = await keyOf(ana)
    await host.send({ type: 'lock', locked: true })
    const phone = stranger()
    expect(await phone.join('ana')).toEqual({ problem: 'name-taken' })
    const waiting = await phone.watch()
    expect(waiting).toMatchObject({ role: 'visitor', request: 'waiting' })
    expect((await host.watch()).hosting.requests).toMatchObject([
      { kind: 'same-person', name: 'Ana' },
    ])

    const news = phone.watch(waiting.tag)
    expect((await answerRequest(host, true)).hosting.requests).toEqual([])
    expect(await news).toMatchObject({ me, play: { turns: [{ guess: 10 }] } })
    expect(await openLink(ana, oldKey)).toEqual({ problem: 'bad-key' })
    await host.send({ type: 'lock', locked: false })
    expect(guessesIn(await ana.join('Other Ana'))).toEqual([])
  })

  it('a request that the host refuses takes nothing, and one that is given up lapses', async () => {
    const { host, ana, stranger } = await inPlay()
    const [thief, namesake] = [stranger(), stranger()]
    await thief.join('Ana')
    await answerRequest(host, false)
    expect(await thief.watch()).toMatchObject({ role: 'visitor', request: 'refused' })
    await namesake.join('Ana')
    await namesake.join('Ana B')
    expect((await host.watch()).hosting.requests).toEqual([])
    expect((await ana.watch()).role).toBe('player')
  })

  it('a request that was given up does not come back when its browser is removed', async () => {
    const { host, stranger } = await inPlay()
    const other = stranger()
    await other.join('Ana')
    const { me } = await other.join('Rude')
    expect((await host.send({ type: 'remove', id: me })).hosting.requests).toEqual([])
  })

  it('after a refusal, a removed pupil can ask again only in the next round', async () => {
    const { host, ana, me } = await inPlay()
    await host.send({ type: 'remove', id: me })
    await ana.join('Rude')
    await answerRequest(host, false)
    expect((await ana.join('Ruder')).request).toBe('refused')
    expect((await host.act('end')).hosting.requests).toEqual([])
    expect((await ana.join('Ann')).request).toBe('waiting')
  })

  it("a friend's link does not take a browser from a game that only it plays", async () => {
    const { ana, stranger } = await inPlay()
    const bo = stranger()
    await bo.join('Bo')
    expect(await openLink(ana, await keyOf(bo))).toEqual({ problem: 'not-allowed' })
    expect(guessesIn(await openLink(bo, await keyOf(ana)))).toEqual([10])
  })

  it('a removed pupil is told so, and starts afresh only when the host lets them', async () => {
    const { host, ana, me } = await inPlay()
    const key = await keyOf(ana)
    await host.send({ type: 'remove', id: me })
    await host.send({ type: 'lock', locked: true })
    expect(await ana.guess(20, 1)).toEqual({ problem: 'not-allowed' })
    expect(await openLink(ana, key)).toEqual({ problem: 'bad-key' })
    expect(await ana.join('Typed')).toMatchObject({ barrier: 'removed', request: 'waiting' })
    const { hosting } = await host.send({ type: 'look', people: true })
    expect(hosting.requests).toMatchObject([{ kind: 'returning', name: null }])
    expect(host.textHeard()).not.toContain('Typed')
    expect((await answerRequest(host, true)).players).toMatchObject([{ name: 'Typed', guesses: 0 }])
  })

  it('a removal takes a pupil out of the ended rounds too', async () => {
    const { host, ana, me } = await inPlay()
    await host.act('end')
    await host.act('start', 1)
    await ana.guess(20, 0, 2)
    await host.send({ type: 'remove', id: me })
    await host.act('end', 2)
    expect(await playsOfRounds(host, [1, 2])).toEqual([[], []])
  })

  it('a new name is in the ended rounds too, and frees the old one', async () => {
    const { host, ana, me, stranger } = await inPlay()
    await host.act('end')
    const news = ana.watch((await ana.watch()).tag)
    await host.send({ type: 'rename', id: me, name: ' Ann ' })
    expect((await news).players).toMatchObject([{ name: 'Ann', guesses: 1 }])
    expect(await playsOfRounds(host, [1])).toMatchObject([[{ name: 'Ann' }]])
    expect((await stranger().join('Ana')).role).toBe('player')

    const rename = (id, name) => host.send({ type: 'rename', id, name })
    expect(await rename(me, 'ANA')).toEqual({ problem: 'name-taken' })
    expect(await rename(me, ' ')).toEqual({ problem: 'bad-name' })
    expect(await rename('nobody', 'Bo')).toEqual({ problem: 'no-such-person' })
  })

  it('a pupil who comes back has not lost the rounds that they missed', async () => {
    const { host, ana, me } = await inPlay()
    await host.act('end')
    await host.send({ type: 'remove', id: me })
    await host.act('start', 1)
    await host.act('end', 2)
    await ana.join('Ann')
    expect((await answerRequest(host, true)).players).toMatchObject([{ status: 'waiting' }])
    expect(await playsOfRounds(host, [1, 2])).toEqual([[], []])
  })
})
