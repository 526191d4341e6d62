import { expect, it } from 'vitest'
import { addTurn, checkPuzzle, judgeGuess, reviewRound, standing } from './index'

it.each([
  [2000, '5%', [1900, 2100], [1899, 2101]],
  [1500, '8.2%', [1623, 1377], [1624, 1376]],
  [-200, '10%', [-220, -180], [-221, -179]],
  [50, 3, [47, 53], [46, 54]],
])('with the secret %i and a win within %s, %j win and %j do not', (secret, win, hits, misses) => {
  const wins = (guess) => judgeGuess(guess, secret, { win }).verdict === 'correct'
  expect([...hits, ...misses].map(wins)).toEqual([true, true, false, false])
})

it.each([
  [49, { verdict: 'correct' }],
  [47, { verdict: 'low', heat: 'hot' }],
  [60, { verdict: 'high', heat: 'warm' }],
  [61, { verdict: 'high', heat: 'cold' }],
])('the first distance that holds decides: %i is %j', (guess, turn) => {
  expect(judgeGuess(guess, 50, { win: 1, hot: 3, warm: 10 })).toEqual({ guess, ...turn })
})

it('on 1 to 100, with hot within 3 and warm within 10, five guesses always suffice', () => {
  const known = new Map()
  function suffice(min, max, guesses) {
    if (guesses === 1 || min === max) return min === max
    const key = `${max - min} ${guesses}`
    if (known.has(key)) return known.get(key)
    let found = false
    for (let guess = min; guess <= max && !found; guess++) {
      const left = {}
      for (let secret = min; secret <= max; secret++) {
        const { verdict, heat } = judgeGuess(guess, secret, { hot: 3, warm: 10 })
        if (heat) (left[verdict + heat] ??= []).push(secret)
      }
      found = Object.values(left).every((secrets) =>
        suffice(secrets[0], secrets.at(-1), guesses - 1),
      )
    }
    known.set(key, found)
    return found
  }
  expect([suffice(1, 100, 4), suffice(1, 100, 5)]).toEqual([false, true])
})

it('a near win leaves the range that the directions gave, and nothing is graded', () => {
  const closeness = { win: 2, hot: 5 }
  let round = { rules: { min: 1, max: 100, maxGuesses: null }, turns: [], closeness }
  for (const guess of [46, 51]) round = addTurn(round, judgeGuess(guess, 50, closeness)).round
  expect(round.turns[0].heat).toBe('hot')
  expect(standing(round)).toMatchObject({ status: 'won', range: { min: 47, max: 100 } })
  expect(reviewRound(round)).toEqual([])
})

it.each([
  [{}, undefined],
  [{ question: 'x'.repeat(201) }, 'question'],
  [{ max: 0 }, 'max'],
  [{ secret: 101 }, 'secret'],
  [{ secret: null }, 'secret'],
  [{ amount: 'USD' }, 'amount'],
  [{ amount: { curency: 'USD' } }, 'amount'],
  [{ amount: { currency: '$' } }, 'amount.currency'],
  [{ amount: { unit: 'kg' } }, 'amount.unit'],
  [{ amount: { unit: 'meter', currency: 'USD' } }, 'amount.unit'],
  [{ amount: { decimals: 4 } }, 'amount.decimals'],
  [{ closeness: { win: '5' } }, 'closeness.win'],
  [{ closeness: { win: ['5%'] } }, 'closeness.win'],
  [{ closeness: { hot: -1 } }, 'closeness.hot'],
  [{ closeness: { warm: '1.234%' } }, 'closeness.warm'],
])('the fault of the puzzle %j is in %s', (puzzle, field) => {
  expect(checkPuzzle(puzzle)?.field).toBe(field)
})
