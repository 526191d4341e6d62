import { describe, expect, it } from 'vitest'
import { bestGuesses, meanGuesses, winChance, worstCase } from './odds'

it.each([
  [0, 0, 0],
  [1, 1, 1],
  [100, 7, 5.8],
  [1000, 10, 8.987],
  [10_000, 14, 12.3631],
  [100_000, 17, 15.68946],
  [1_000_000, 20, 18.951445],
])('%i numbers take at most %i guesses, and %f on average', (count, worst, mean) => {
  expect(worstCase(count)).toBe(worst)
  expect(meanGuesses(count)).toBe(mean)
})

it.each([
  [0, 0],
  [1, 0.01],
  [6, 0.63],
  [7, 1],
  [1000, 1],
  [null, 1],
])('with %s guesses, the chance of finding one of 100 numbers is %f', (guesses, chance) => {
  expect(winChance(100, guesses)).toBe(chance)
})

it.each([
  [1, 100, 37, 64],
  [-100, -1, -64, -37],
  [1, 127, 64, 64],
  [5, 6, 5, 6],
  [5, 5, 5, 5],
])('the best guesses on %i to %i are %i to %i', (min, max, first, last) => {
  expect(bestGuesses({ min, max })).toEqual({ min: first, max: last })
})

it('the widest range overflows nothing', () => {
  expect(worstCase(2_000_000_001)).toBe(31)
  expect(meanGuesses(2_000_000_001)).toBeCloseTo(29.926258, 6)
  expect(bestGuesses({ min: -1e9, max: 1e9 })).toEqual({ min: -73_741_823, max: 73_741_823 })
})

it.each([
  ['candidates is -1', () => worstCase(-1)],
  ['candidates is 1.5', () => meanGuesses(1.5)],
  ['guesses is -1', () => winChance(100, -1)],
  ['max is 1', () => bestGuesses({ min: 5, max: 1 })],
])('a mistaken call throws "%s"', (message, call) => {
  expect(call).toThrow(message)
})

describe('on every range of up to 200 numbers, a search of every guess agrees with', () => {
  const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1)
  const counts = upTo(200)
  const limits = upTo(9)

  // Each table is indexed by the count of numbers, and filled from the smaller counts.
  const worst = [0]
  const total = [0] // guesses, summed over every secret
  const found = [0, ...limits].map(() => Array(201).fill(0)) // secrets found, by guess limit
  const totalWith = (guess, count) => count + total[guess - 1] + total[count - guess]
  const foundWith = (guess, count, limit) =>
    1 + found[limit - 1][guess - 1] + found[limit - 1][count - guess]

  for (const count of counts) {
    const each = (score) => upTo(count).map(score)
    worst[count] =
      1 + Math.min(...each((guess) => Math.max(worst[guess - 1], worst[count - guess])))
    total[count] = Math.min(...each((guess) => totalWith(guess, count)))
    for (const limit of limits) {
      found[limit][count] = Math.max(...each((guess) => foundWith(guess, count, limit)))
    }
  }

  const listBest = (count) => {
    const { min, max } = bestGuesses({ min: 1, max: count })
    return upTo(max).slice(min - 1)
  }

  it('worstCase', () => {
    expect(counts.map(worstCase)).toEqual(worst.slice(1))
  })

  it('meanGuesses', () => {
    expect(counts.map(meanGuesses)).toEqual(counts.map((count) => total[count] / count))
  })

  it.each(limits)('winChance in %i guesses', (limit) => {
    const searched = counts.map((count) => found[limit][count] / count)
    expect(counts.map((count) => winChance(count, limit))).toEqual(searched)
  })

  it('bestGuesses, as exactly the guesses with the lowest mean', () => {
    const searched = (count) =>
      upTo(count).filter((guess) => totalWith(guess, count) === total[count])
    expect(counts.map(listBest)).toEqual(counts.map(searched))
  })

  it('bestGuesses, as giving the best chance under any limit', () => {
    const fallsShort = (count) => (guess) =>
      limits.some((limit) => foundWith(guess, count, limit) < found[limit][count])
    expect(counts.filter((count) => listBest(count).some(fallsShort(count)))).toEqual([])
  })
})
