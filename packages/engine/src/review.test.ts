import fc from 'fast-check'
import { expect, it } from 'vitest'
import { meanGuesses } from './odds'
import { reviewRound } from './review'
import { verdictFor } from './round'

const review = (guesses, { min = 1, max = 100, secret = max } = {}) =>
  reviewRound({
    rules: { min, max, maxGuesses: null },
    turns: guesses.map((guess) => ({ guess, verdict: verdictFor(guess, secret) })),
  })

it.each([
  [50, 0, 'best'],
  [30, 0.09, 'good'],
  [25, 0.19, 'good'],
  [20, 0.29, 'poor'],
  [10, 0.55, 'poor'],
])('on 1 to 100, a first guess of %i costs %f and is %s', (guess, cost, grade) => {
  expect(review([guess])).toMatchObject([{ cost, grade }])
})

it('on 1 to 100, every first guess from 37 to 64 is best and costs exactly nothing', () => {
  for (let guess = 1; guess <= 100; guess++) {
    const [{ grade, cost }] = review([guess])
    const isBest = guess >= 37 && guess <= 64
    expect([grade === 'best', cost === 0], `guess ${guess}`).toEqual([isBest, isBest])
  }
})

it('a cost of exactly a quarter is poor, as for 9 on 1 to 44', () => {
  expect(review([9], { max: 44 })).toMatchObject([{ cost: 0.25, grade: 'poor' }])
})

it('a guess already ruled out is wasted: it costs a whole guess and has no luck', () => {
  expect(review([50, 20])[1]).toMatchObject({ grade: 'wasted', cost: 1, luck: 0 })
})

it('each turn has the range before it and the best guesses there', () => {
  expect(review([50, 75], { secret: 60 })).toMatchObject([
    { guess: 50, verdict: 'low', range: { min: 1, max: 100 }, best: { min: 37, max: 64 } },
    { guess: 75, verdict: 'high', range: { min: 51, max: 100 }, best: { min: 69, max: 82 } },
  ])
})

it.each([
  ['a hit', 10, 5.35],
  ['the small side', 5, 5.35 - meanGuesses(9)],
  ['the large side', 50, 5.35 - meanGuesses(90)],
])('the luck of %s is the guesses that it saved', (_, secret, luck) => {
  expect(review([10], { secret })[0].luck).toBeCloseTo(luck, 10)
})

it('a round with no turns has nothing to review', () => {
  expect(review([])).toEqual([])
})

it('in any won round, the guesses used are the mean, plus every cost, minus every luck', () => {
  const wonRound = fc
    .tuple(fc.integer({ min: -1e9, max: 0 }), fc.constantFrom(2, 3, 44, 100, 1e6, 1e9))
    .chain(([min, count]) => {
      const number = fc.integer({ min, max: min + count - 1 })
      return fc.tuple(
        fc.constant(min),
        fc.constant(count),
        fc.uniqueArray(number, { minLength: 1 }),
      )
    })
  fc.assert(
    fc.property(wonRound, ([min, count, guesses]) => {
      const turns = review(guesses, { min, max: min + count - 1, secret: guesses.at(-1) })
      const sum = turns.reduce((sum, { cost, luck }) => sum + cost - luck, meanGuesses(count))
      expect(sum).toBeCloseTo(guesses.length, 9)
    }),
    { numRuns: 500 },
  )
})
