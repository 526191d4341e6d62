import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { computerGuess } from './computer'
import { bestGuesses, winChance, worstCase } from './odds'
import { reviewRound } from './review'
import { addTurn, standing, verdictFor } from './round'

afterEach(() => vi.restoreAllMocks())

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1)

function stubChance(draws) {
  const next = () => draws.next().value
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(next()))
}

function hunt(range, secret, skill) {
  let round = { rules: { ...range, maxGuesses: null }, turns: [] }
  while (standing(round).status === 'playing') {
    const guess = computerGuess(standing(round).range, skill)
    const added = addTurn(round, { guess, verdict: verdictFor(guess, secret) })
    expect(added).toMatchObject({ ok: true })
    round = added.round
  }
  return round
}

it.each([
  [1, 100, 50],
  [1, 3, 2],
  [-4, -1, -3],
  [7, 7, 7],
])('on %i to %i, midpoint plays the middle rounded down: %i', (min, max, guess) => {
  expect(computerGuess({ min, max }, 'midpoint')).toBe(guess)
})

it.each([
  ['casual', upTo(100)],
  ['perfect', upTo(64).slice(36)],
])('on 1 to 100, %s can play each of its numbers and no other', (skill, numbers) => {
  stubChance(upTo(100).values())
  const played = upTo(100).map(() => computerGuess({ min: 1, max: 100 }, skill))
  expect(new Set(played)).toEqual(new Set(numbers))
})

it.each([
  ['casual', ['best', 'good', 'poor']],
  ['midpoint', ['best']],
  ['perfect', ['best']],
])('%s never repeats or wastes a guess', (skill, grades) => {
  const bound = fc.integer({ min: -1e9, max: 1e9 })
  const three = fc.tuple(bound, bound, bound).map((numbers) => numbers.sort((a, b) => a - b))
  const chance = fc.infiniteStream(fc.noBias(fc.integer({ min: 0, max: 2 ** 32 - 1 })))
  fc.assert(
    fc.property(three, chance, ([min, secret, max], draws) => {
      fc.pre(min < max)
      stubChance(draws)
      const turns = reviewRound(hunt({ min, max }, secret, skill))
      expect(turns.filter(({ grade }) => !grades.includes(grade))).toEqual([])
    }),
  )
})

it('halving finds every secret on 1 to 100 within 7 guesses, and 37 of them take all 7', () => {
  const used = upTo(100).map(
    (secret) => hunt({ min: 1, max: 100 }, secret, 'midpoint').turns.length,
  )
  expect(Math.max(...used)).toBe(7)
  expect(used.filter((count) => count === 7)).toHaveLength(37)
})

describe('every number up to 1,000,000 is found within 20 guesses', () => {
  it('by midpoint, over its whole decision tree', () => {
    const depth = (min, max) => {
      if (min > max) return 0
      const guess = computerGuess({ min, max }, 'midpoint')
      return 1 + Math.max(depth(min, guess - 1), depth(guess + 1, max))
    }
    expect(depth(1, 1_000_000)).toBe(20)
  })

  it('by perfect, since at every size its most lopsided guess lowers the worst case', () => {
    const stalls = upTo(1_000_000).find((count) => {
      const { min, max } = bestGuesses({ min: 1, max: count })
      return worstCase(Math.max(max - 1, count - min)) >= worstCase(count)
    })
    expect(stalls).toBeUndefined()
    expect(worstCase(1_000_000)).toBe(20)
  })
})

it('the best hiding place on 1 to 100 takes perfect 6.58 guesses on average', () => {
  // For each count of numbers, the mean guesses that each hiding place takes.
  const means = [[]]
  for (const count of upTo(100)) {
    const { min, max } = bestGuesses({ min: 1, max: count })
    const guesses = upTo(max).slice(min - 1)
    const after = (guess, place) =>
      (place < guess ? means[guess - 1][place - 1] : means[count - guess][place - guess - 1]) ?? 0
    means[count] = upTo(count).map(
      (place) => 1 + guesses.reduce((sum, guess) => sum + after(guess, place), 0) / guesses.length,
    )
  }
  expect(Math.max(...means[100])).toBeCloseTo(6.58, 2)
})

it.each([
  [100, 0.64],
  [1_000_000, 0.66],
])('of two perfect players on 1 to %i, the first wins %f of duels', (count, share) => {
  const within = (guesses) => winChance(count, guesses)
  const winsOn = (turn) => (within(turn) - within(turn - 1)) * (1 - within(turn - 1))
  expect(upTo(20).reduce((sum, turn) => sum + winsOn(turn), 0)).toBeCloseTo(share, 2)
})

it('an unknown skill throws, naming the known ones', () => {
  expect(() => computerGuess({ min: 1, max: 100 }, 'expert')).toThrow(
    'skill is "expert", but must be casual, midpoint or perfect',
  )
})
