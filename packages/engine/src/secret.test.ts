import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { drawSecret } from './secret'

afterEach(() => vi.restoreAllMocks())

function stubChance(draws) {
  const queue = draws.values()
  const next = () => queue.next().value
  return vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(next()))
}

// Pearson's statistic for values spread over 100 cells. Fair draws exceed the limit once in 1,000.
const FAIR_LIMIT = 148.2
function chiSquare(values) {
  const tallies = new Map()
  for (const value of values) tallies.set(value, (tallies.get(value) ?? 0) + 1)
  expect(tallies.size).toBe(100)
  const even = values.length / 100
  return [...tallies.values()].reduce((sum, tally) => sum + (tally - even) ** 2 / even, 0)
}

describe('with a seed', () => {
  // Shared links depend on these. If one fails, change the code back, never the number.
  it.each([
    ['2026-12-25', 1, 1000, 527],
    ['2026-12-26', 1, 1000, 430],
    ['2027-01-01', 1, 1000, 116],
    ['abc', 1, 50, 30],
    ['abc\n1', 1, 50, 31],
    ['abc\n2', 1, 50, 43],
    ['abc', 1, 100, 88],
    ['', 1, 100, 45],
    ['año', 1, 1000, 101],
    ['سر', 1, 1000, 76],
    ['🎲', 1, 1000, 952],
    ['abc', -50, -1, -12],
    ['abc', -1e9, 1e9, 708_894_593],
    ['seed 5', -1e9, 1e9, 498_335_424], // Its first draw is thrown away as unfair.
  ])('%j on %i to %i always gives %i', (seed, min, max, secret) => {
    expect(drawSecret({ min, max }, seed)).toBe(secret)
  })

  const dates = Array.from({ length: 20_000 }, (_, day) =>
    new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10),
  )

  it('draws are uniform and reach both ends', () => {
    const secrets = dates.map((date) => drawSecret({ min: 1, max: 100 }, date))
    expect([Math.min(...secrets), Math.max(...secrets)]).toEqual([1, 100])
    expect(chiSquare(secrets)).toBeLessThan(FAIR_LIMIT)
  })

  it("one date's secret says nothing of the next one's", () => {
    const secrets = dates.map((date) => drawSecret({ min: 0, max: 9 }, date))
    const pairs = secrets.slice(1).map((secret, day) => `${secrets[day]} ${secret}`)
    expect(chiSquare(pairs)).toBeLessThan(FAIR_LIMIT)
  })

  it('any seed gives a whole number inside any range', () => {
    const bound = fc.integer({ min: -1e9, max: 1e9 })
    fc.assert(
      fc.property(bound, bound, fc.string({ unit: 'binary' }), (one, other, seed) => {
        const [min, max] = [Math.min(one, other), Math.max(one, other)]
        const secret = drawSecret({ min, max }, seed)
        expect(Number.isInteger(secret) && secret >= min && secret <= max).toBe(true)
      }),
    )
  })
})

describe('by chance', () => {
  it('draws are uniform and reach both ends', () => {
    const draws = fc.sample(fc.noBias(fc.integer({ min: 0, max: 2 ** 32 - 1 })), 10_000)
    stubChance(draws)
    const secrets = draws.map(() => drawSecret({ min: -49, max: 50 }))
    expect([Math.min(...secrets), Math.max(...secrets)]).toEqual([-49, 50])
    expect(chiSquare(secrets)).toBeLessThan(FAIR_LIMIT)
  })

  it('a draw that would favour the low numbers is thrown away', () => {
    const lastFair = 4_294_967_199
    const chance = stubChance([2 ** 32 - 1, lastFair + 1, lastFair])
    expect(drawSecret({ min: 1, max: 100 })).toBe(100)
    expect(chance).toHaveBeenCalledTimes(3)
  })
})

it.each([
  ['max is 1, but must be a whole number from 5', { min: 5, max: 1 }, undefined],
  ['min is 0.5, but must be a whole number', { min: 0.5, max: 9 }, undefined],
  ['max is 1000000001, but must be', { min: 1, max: 1e9 + 1 }, undefined],
  ['seed is 7, but must be a string', { min: 1, max: 9 }, 7],
])('a mistaken call throws "%s"', (message, range, seed) => {
  expect(() => drawSecret(range, seed)).toThrow(message)
})
