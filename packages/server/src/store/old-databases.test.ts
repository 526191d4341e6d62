import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { browser, guessesIn, serve } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

const DUMP = readFileSync(new URL('fixtures/schema-1.sql', import.meta.url), 'utf8')
const [CLASS, DUEL] = ['CD2FH5', 'JK6MN7']

/** Returns a function that gives the browser of one of the dump's players. */
async function load(database) {
  // The day after the dump, since its rooms would be gone a week later.
  vi.setSystemTime('2026-12-27')
  onTestFinished(() => void vi.useRealTimers())
  for (const line of DUMP.split('\n')) if (line.endsWith(';')) await database.query(line)

  const server = serve(database, {
    rooms: true,
    // Not the puzzle of the dump's rounds, which must keep their own.
    games: { jar: { max: 10, secret: 5 } },
    player: (request) => request.headers.get('user'),
    onEnd: () => 'A later reward',
  })
  const as = (user) => browser(server, { token: `token-of-the-fixture-${user}`, headers: { user } })
  return { server, as }
}

onEachDatabase((open) => {
  test('schema 1 keeps the results, rewards and rounds of a hosted game', async () => {
    const { server, as } = await load(await open())
    const results = []
    for await (const { player, result } of server.results('jar'))
      results.push([player, result.status])
    expect(results).toEqual([
      ['owed', 'won'],
      ['quitter', 'lost'],
      ['winner', 'won'],
    ])

    expect(await as('winner').game('jar').watch()).toMatchObject({
      reward: { coupon: 'BEANS10' },
      play: { secret: 1234, turns: [{ guess: 1200, heat: 'hot' }, { verdict: 'correct' }] },
    })
    expect((await as('owed').game('jar').watch()).reward).toBe('A later reward')
    expect(await as('quitter').game('jar').act('restart')).toEqual({ problem: 'no-rounds-left' })
    expect((await as('midway').game('jar').guess(1234, 1)).play.turns).toMatchObject([
      { guess: 2000, verdict: 'high' },
      { guess: 1234, verdict: 'correct' },
    ])
  })

  test('schema 1 keeps a class in its second round', async () => {
    const { as } = await load(await open())
    expect(guessesIn(await as('layla').room(CLASS).guess(42, 1, 2))).toEqual([50, 42])
    expect((await as('rude').room(CLASS).watch()).role).toBe('visitor')

    const board = await as('host').room(CLASS).watch()
    expect(board).toMatchObject({
      round: 2,
      locked: true,
      players: [
        { name: 'Ana', status: 'playing', guesses: 0 },
        { name: 'ليلى', status: 'won', guesses: 2 },
      ],
      ended: [{ puzzle: { question: "What's the price?", amount: { currency: 'USD' } } }],
    })
    expect(board.ended[0].plays.map(guessesIn)).toEqual([[1299], [1000]])
  })

  test('schema 1 keeps a duel under way', async () => {
    const { as } = await load(await open())
    const { players, duel } = await as('bo').room(DUEL).guess(30)
    expect(players).toMatchObject([
      { name: 'Ana', status: 'lost', guesses: 1 },
      { name: 'Bo', status: 'won', guesses: 1 },
    ])
    expect(duel.plays.map(({ secret }) => secret)).toEqual([70, 30])
  })
})
