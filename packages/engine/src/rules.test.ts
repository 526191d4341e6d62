import { expect, it } from 'vitest'
import { checkRules, levels } from './rules'

const classic = { min: 1, max: 100, maxGuesses: 10 }

it('the five levels start at 1, grow tenfold and have no guess limit', () => {
  expect(levels).toEqual({
    easy: { min: 1, max: 100, maxGuesses: null },
    medium: { min: 1, max: 1000, maxGuesses: null },
    hard: { min: 1, max: 10_000, maxGuesses: null },
    difficult: { min: 1, max: 100_000, maxGuesses: null },
    impossible: { min: 1, max: 1_000_000, maxGuesses: null },
  })
})

it.each([
  { min: 0, max: 1 },
  { min: -1e9, max: 1e9 },
  { maxGuesses: 1 },
  { maxGuesses: 1000 },
  { maxGuesses: null },
])('rules with %j are playable', (change) => {
  expect(checkRules({ ...classic, ...change })).toBeNull()
})

it.each([
  ['min', [-1e9 - 1, 1e9, 1.5, NaN, '1', undefined], { min: -1e9, max: 1e9 - 1 }],
  ['max', [1, 0, 1e9 + 1, 99.5, Infinity, null], { min: 2, max: 1e9 }],
  ['maxGuesses', [0, -1, 1001, 2.5, Infinity, undefined], { min: 1, max: 1000 }],
])('a bad %s is named, with what it may hold', (field, values, allowed) => {
  for (const value of values) {
    expect(checkRules({ ...classic, [field]: value }), String(value)).toEqual({ field, allowed })
  }
})

it('faults are named in the order min, max, maxGuesses', () => {
  expect(checkRules({ min: 0.5, max: 0, maxGuesses: 0 }).field).toBe('min')
  expect(checkRules({ min: 5, max: 0, maxGuesses: 0 }).field).toBe('max')
})
