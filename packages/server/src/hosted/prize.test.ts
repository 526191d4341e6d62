import Database from 'libsql'
import { expect, it, vi } from 'vitest'
import { createGameServer, sqliteStore } from '../index'
import { browser, serve } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

const NO_ROUNDS = { problem: 'no-rounds-left' }
const memory = { store: () => sqliteStore(new Database(':memory:')) }
const create = (options) => () => createGameServer({ store: memory.store(), ...options })

/** Whichever secret is drawn, the second guess at the latest wins. */
const coin = { max: 2, maxGuesses: 2 }

onEachDatabase((open) => {
  it('with onEnd, a drawn secret gives one round and one coupon', async () => {
    const onEnd = vi.fn(() => 'BEANS10')
    const game = browser(serve(await open(), { games: { coin }, onEnd })).game('coin')
    await game.guess(1)
    expect(await game.guess(2, 1)).toMatchObject({ reward: 'BEANS10', restartable: false })
    expect(await game.act('restart')).toEqual(NO_ROUNDS)
    expect(onEnd).toHaveBeenCalledOnce()
  })

  it.each([
    ['no onEnd', { games: { coin } }],
    ['rounds: null', { games: { coin: { ...coin, rounds: null } }, onEnd: () => 'BEANS10' }],
  ])('with %s, the winner of a drawn secret plays again', async (_, options) => {
    const game = browser(serve(await open(), options)).game('coin')
    await game.guess(1)
    await game.guess(2, 1)
    expect(await game.act('restart')).toMatchObject({ round: 2 })
  })

  it.each([3, null])(
    'with rounds: %s, a fixed secret is played until it is won',
    async (rounds) => {
      const games = { jar: { secret: 42, maxGuesses: 1, rounds } }
      const game = browser(serve(await open(), { games })).game('jar')
      expect(await game.guess(1)).toMatchObject({ restartable: true })
      await game.act('restart')
      expect(await game.guess(42, 0, 2)).toMatchObject({ restartable: false })
      expect(await game.act('restart', 2)).toEqual(NO_ROUNDS)
    },
  )
})

it('with onEnd, a game must state maxGuesses, and the error says why', () => {
  const onEnd = () => 'BEANS10'
  expect(create({ games: { jar: { secret: 42 } }, onEnd })).toThrow(/jar.maxGuesses.*halving/)
  expect(create({ games: { jar: { maxGuesses: null } }, onEnd })).not.toThrow()
})

it.each([
  [{ secret: 42 }, 'halving'],
  [{ maxGuesses: 3, answer: 42 }, 'no option "answer"'],
])("a function's game %j cannot be played, and the log says why", async (jar, message) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const server = serve(memory, { games: () => jar, onEnd: () => 'BEANS10' })
  expect(await browser(server).game('jar').guess(42)).toEqual({ problem: 'unavailable' })
  expect(logged.mock.lastCall[1].message).toContain(message)
})

it.each([
  ['onend', 'onEnd'],
  ['onGameEnd', 'onEnd'],
  ['origin', 'origins'],
  ['getPlayer', 'player'],
  ['room', 'rooms'],
])('the option %s is an error that names %s', (given, nearest) => {
  expect(create({ [given]: true })).toThrow(
    `createGameServer has no option "${given}". The nearest is "${nearest}".`,
  )
})

it.each([
  ['maxGuess', 'maxGuesses'],
  ['guesses', 'maxGuesses'],
  ['max_guesses', 'maxGuesses'],
  ['round', 'rounds'],
  ['secert', 'secret'],
])("a game's option %s is an error that names %s", (given, nearest) => {
  expect(create({ games: { jar: { [given]: 3 } }, onEnd: () => {} })).toThrow(
    `games.jar has no option "${given}". The nearest is "${nearest}".`,
  )
})
