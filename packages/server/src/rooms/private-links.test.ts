import { expect, it } from 'vitest'
import { onEachDatabase } from '../testing/databases'
import { guessOf, openContest } from '../testing/quizzes'

const openLink = (page, key) => page.send({ type: 'use-key', key })

onEachDatabase((open) => {
  it('a new link ends the old one, and signs out every other host', async () => {
    const { host, stranger } = await openContest(await open())
    const { key } = await host.send({ type: 'make-key' })
    const [laptop, thief] = [stranger(), stranger()]
    await openLink(laptop, key)
    expect((await openLink(thief, key)).hosting.devices).toBe(3)

    const news = thief.watch((await thief.watch()).tag)
    const replaced = await laptop.send({ type: 'replace-key' })
    expect(replaced.hosting.devices).toBe(1)
    expect([(await news).role, (await host.watch()).role]).toEqual(['visitor', 'visitor'])
    expect(await openLink(thief, key)).toEqual({ problem: 'bad-key' })
    expect(await thief.send({ type: 'replace-key' })).toEqual({ problem: 'not-allowed' })
    expect((await openLink(host, replaced.key)).role).toBe('host')
  })

  it('a stall that is signed out still hands in the entries that it took offline, and no more', async () => {
    const { host: stall, stranger } = await openContest(await open())
    const laptop = stranger()
    await openLink(laptop, (await stall.send({ type: 'make-key' })).key)
    await stall.send({ type: 'open-stall', pin: '2468' })
    await laptop.send({ type: 'replace-key' })

    const entry = { type: 'add-entry', name: 'Bo', reply: 'bo@example.com', guesses: [guessOf(5)] }
    expect(await stall.send(entry)).toEqual({ problem: 'not-allowed' })
    expect((await stall.send({ ...entry, hasWaited: true })).role).toBe('visitor')
    const close = { type: 'close-question', index: 0, hasWaited: true }
    expect(await stall.send(close)).toEqual({ problem: 'not-allowed' })
    expect((await laptop.watch()).playerCount).toBe(1)
  })

  it("a player's new link does the same for their seat, and keeps their guess", async () => {
    const { enter, stranger } = await openContest(await open())
    const [ana, friend] = [await enter('Ana', 300), stranger()]
    const { key } = await ana.send({ type: 'make-key' })
    await openLink(friend, key)
    const replaced = await ana.send({ type: 'replace-key' })
    expect(await friend.send(guessOf(1))).toEqual({ problem: 'not-allowed' })
    expect(await openLink(friend, key)).toEqual({ problem: 'bad-key' })
    expect((await openLink(stranger(), replaced.key)).questions).toMatchObject([{ guess: 300 }])
  })

  it('no link leads out of a stall', async () => {
    const { host, enter, stranger } = await openContest(await open())
    const hosts = await host.send({ type: 'make-key' })
    const players = await (await enter('Ana', 300)).send({ type: 'make-key' })
    const tablet = stranger()
    await openLink(tablet, hosts.key)
    await tablet.send({ type: 'open-stall', pin: '2468' })
    const view = await openLink(tablet, hosts.key)
    expect(view.atStall).toBe(true)
    expect(JSON.stringify(view)).not.toMatch(/Ana|hosting/)
    expect(await openLink(tablet, players.key)).toEqual({ problem: 'not-allowed' })

    // Only so many devices are hosts at once, so these push the stall out.
    for (let count = 0; count < 10; count++) await openLink(stranger(), hosts.key)
    expect((await openLink(tablet, hosts.key)).atStall).toBe(true)
  })
})
