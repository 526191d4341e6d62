import { expect, it, vi } from 'vitest'
import { browser, guessesIn, serve } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

const NO_ROUNDS = { problem: 'no-rounds-left' }
const ADA = 'ada@example.com'
const kettle = { max: 900_000, maxGuesses: 2, secret: 765_432 }

function deferred() {
  let resolve
  const promise = new Promise((given) => (resolve = given))
  return { promise, resolve }
}

/** Holds the next write that fits `pattern` just before it reaches the database. */
function holding(store, pattern) {
  const [reached, released] = [deferred(), deferred()]
  let isArmed = true
  const held = (write) => async (sql, values) => {
    if (isArmed && pattern.test(sql)) {
      isArmed = false
      reached.resolve()
      await released.promise
    }
    return write(sql, values)
  }
  const { change, erase } = store.database
  const database = { ...store.database, change: held(change), erase: held(erase) }
  return { store: () => ({ database }), reached: reached.promise, release: released.resolve }
}

onEachDatabase((open) => {
  async function shop(rules = {}, more = {}) {
    const database = await open()
    const options = {
      games: { kettle: { ...kettle, ...rules }, other: kettle },
      player: (request) => request.headers.get('user'),
      onEnd: vi.fn(({ player }) => `Coupon of ${player}`),
      ...more,
    }
    const server = serve(database, options)
    const as = (user, on = server, game = 'kettle') => browser(on, { headers: { user } }).game(game)
    const rows = async () => JSON.stringify(await database.query('SELECT * FROM gg_rounds'))
    async function players(game) {
      const list = []
      for await (const { player } of server.results(game)) list.push(player)
      return list
    }
    return { database, options, server, as, rows, players }
  }

  it("forgetting a player erases their id, guesses and reward, and nobody else's", async () => {
    const { server, as, rows, players } = await shop()
    await as(ADA).guess(123_456)
    await as(ADA).guess(kettle.secret, 1)
    await as('bo').guess(kettle.secret)
    await server.forget('kettle', ADA)
    expect(await rows()).not.toMatch(/ada@|123456/)
    expect(await players('kettle')).toEqual(['bo'])
    expect(await as('bo').watch()).toMatchObject({ reward: 'Coupon of bo' })
    expect(await as(ADA).watch()).toEqual(NO_ROUNDS)
    expect(await as(ADA).guess(kettle.secret)).toEqual(NO_ROUNDS)
    expect(guessesIn(await as(ADA, server, 'other').guess(5))).toEqual([5])
  })

  it('rounds stay used up, one that was begun too, and the rest can be played', async () => {
    const { server, as, rows } = await shop({ rounds: 3 })
    await as(ADA).guess(1)
    await server.forget('kettle', ADA)
    expect(await as(ADA).guess(2, 1)).toMatchObject({ round: 2, play: { turns: [] } })
    expect(await rows()).not.toContain(ADA)
    await as(ADA).guess(3, 0, 2)
    await as(ADA).act('restart', 2)
    await server.forget('kettle', ADA)
    await server.forget('kettle', ADA)
    expect(await as(ADA).guess(4, 0, 3)).toMatchObject({ round: 3, restartable: false })
    await server.forget('kettle', ADA)
    expect(await as(ADA).watch()).toEqual(NO_ROUNDS)
  })

  it('a fixed secret stays won, until the whole game is forgotten', async () => {
    const { server, as, rows } = await shop({ rounds: null })
    await as(ADA).guess(kettle.secret)
    await server.forget('kettle', ADA)
    expect(await as(ADA).watch()).toEqual(NO_ROUNDS)
    await server.forget('kettle')
    expect(await rows()).toBe('[]')
    expect(await as(ADA).watch()).toMatchObject({ round: 1 })
  })

  it('a player who never played loses nothing, and leaves no row', async () => {
    const { server, as, rows } = await shop()
    await server.forget('kettle', ADA)
    expect(await rows()).toBe('[]')
    expect(await as(ADA).watch()).toMatchObject({ round: 1 })
  })

  it.each([7, 7n, '7'])('the id %o is the player whom the sign-in gave as 7', async (id) => {
    const { server, as, players } = await shop({}, { player: () => 7 })
    await as('').guess(kettle.secret)
    await server.forget('kettle', id)
    expect(await players('kettle')).toEqual([])
  })

  it('a player that is no id throws, and nothing is deleted', async () => {
    const { server, as, players } = await shop()
    await as(ADA).guess(kettle.secret)
    for (const player of [undefined, null, '', NaN, { id: ADA }]) {
      await expect(server.forget('kettle', player)).rejects.toThrow("must be a player's id")
    }
    expect(await players('kettle')).toEqual([ADA])
  })

  it('a reward that onEnd gives after the player was forgotten is not stored', async () => {
    const given = deferred()
    const onEnd = vi.fn(() => given.promise)
    const { server, as, rows } = await shop({}, { onEnd })
    const reply = as(ADA).guess(kettle.secret)
    await vi.waitFor(() => expect(onEnd).toHaveBeenCalled())
    await server.forget('kettle', ADA)
    given.resolve('Coupon')
    expect(await reply).toEqual(NO_ROUNDS)
    expect(await rows()).not.toMatch(/ada@|Coupon/)
  })

  it('a first guess that another process stores late gives no second round', async () => {
    const { database, options, server, as, rows } = await shop()
    const slow = holding(database.store(), /INSERT/)
    const late = as(ADA, serve(slow, options)).guess(kettle.secret)
    await slow.reached
    await as(ADA).guess(kettle.secret)
    await server.forget('kettle', ADA)
    slow.release()
    expect(await late).toEqual(NO_ROUNDS)
    expect(await rows()).not.toContain(ADA)
    expect(options.onEnd).toHaveBeenCalledOnce()
  })

  it('a win that is stored while the player is being forgotten stays a win', async () => {
    const { database, options, as, rows } = await shop({ rounds: 3 })
    await as(ADA).guess(1)
    const slow = holding(database.store(), /INSERT/)
    const forgotten = serve(slow, options).forget('kettle', ADA)
    await slow.reached
    await as(ADA).guess(kettle.secret, 1)
    slow.release()
    await forgotten
    expect(await rows()).not.toContain(ADA)
    expect(await as(ADA).watch()).toEqual(NO_ROUNDS)
  })
})
