import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { replay } from './round'
import { addTurn, standing, verdictFor } from './round'

const rules = { min: 1, max: 100, maxGuesses: 3 }
const roundOf = (...turns) => ({ rules, turns })
const low = (guess) => ({ guess, verdict: 'low' })
const high = (guess) => ({ guess, verdict: 'high' })
const correct = (guess) => ({ guess, verdict: 'correct' })

it.each([
  [41, 'low'],
  [42, 'correct'],
  [43, 'high'],
])('against the secret 42, the guess %i is %s', (guess, verdict) => {
  expect(verdictFor(guess, 42)).toBe(verdict)
})

describe('standing', () => {
  it.each([
    ['a fresh round has the whole range', [], 'playing', 3, 1, 100],
    ['misses narrow the range', [low(20), high(60)], 'playing', 1, 21, 59],
    ['a guess already ruled out narrows nothing', [low(20), low(10)], 'playing', 1, 21, 100],
    ['a hit wins and leaves one number', [correct(42)], 'won', 2, 42, 42],
    ['a correct last guess wins', [low(1), low(2), correct(42)], 'won', 0, 42, 42],
    ['a wrong last guess loses', [low(1), low(2), low(3)], 'lost', 0, 4, 100],
  ])('%s', (_, turns, status, guessesLeft, min, max) => {
    expect(standing({ rules, turns })).toEqual({ status, guessesLeft, range: { min, max } })
  })

  it('a stopped round is lost with guesses to spare', () => {
    expect(standing({ ...roundOf(), stopped: true })).toMatchObject({
      status: 'lost',
      guessesLeft: 3,
    })
  })

  it('a round with no limit never runs out', () => {
    const turns = Array.from({ length: 1001 }, (_, index) => low(index + 1))
    const round = { rules: { min: 1, max: 2000, maxGuesses: null }, turns }
    expect(standing(round)).toMatchObject({ status: 'playing', guessesLeft: null })
  })

  it('unplayable rules throw, naming the field, its value and the fix', () => {
    expect(() => standing({ rules: { ...rules, min: 5, max: 1 }, turns: [] })).toThrow(
      'max is 1, but must be a whole number from 6 to 1000000000',
    )
  })
})

describe('addTurn', () => {
  it('returns a new round and leaves the old one alone', () => {
    const before = roundOf(low(20))
    expect(addTurn(before, high(60))).toEqual({ ok: true, round: roundOf(low(20), high(60)) })
    expect(before).toEqual(roundOf(low(20)))
  })

  it('keeps only the guess and the verdict, so a secret cannot ride along', () => {
    expect(addTurn(roundOf(), { ...low(20), secret: 42 }).round).toEqual(roundOf(low(20)))
  })

  it.each([
    ['ended', 'after a win', roundOf(correct(42)), low(20)],
    ['ended', 'after a loss', roundOf(low(1), low(2), low(3)), low(20)],
    ['ended', 'after a stop', { ...roundOf(), stopped: true }, low(20)],
    ['not-whole', 'for a fraction', roundOf(), low(1.5)],
    ['not-whole', 'for NaN', roundOf(), low(NaN)],
    ['out-of-range', 'below the rules', roundOf(), low(0)],
    ['out-of-range', 'above the rules', roundOf(), high(101)],
    ['repeat', 'for an earlier guess', roundOf(low(20), high(60)), low(20)],
  ])('refuses with %s %s', (code, _, round, turn) => {
    expect(addTurn(round, turn)).toEqual({ ok: false, code })
  })

  it.each([
    [high(21), low(20)],
    [high(10), low(20)],
    [correct(10), low(20)],
    [low(59), high(60)],
    [low(70), high(60)],
    [correct(70), high(60)],
  ])('names the turn that %j contradicts', (turn, earlier) => {
    const added = addTurn(roundOf(low(20), high(60)), turn)
    expect(added).toEqual({ ok: false, code: 'conflict', earlier })
  })

  it.each([high(1), low(100)])('names no turn when %j contradicts a bound', (turn) => {
    expect(addTurn(roundOf(), turn)).toEqual({ ok: false, code: 'conflict', earlier: null })
  })

  it('throws for an unknown verdict', () => {
    expect(() => addTurn(roundOf(), { guess: 5, verdict: 'higher' })).toThrow(
      'verdict is "higher", but must be low, high or correct',
    )
  })
})

it('any guesses keep the secret inside the range and the count of turns right', () => {
  const guesses = fc.array(fc.integer({ min: -12, max: 12 }), { maxLength: 30, size: 'max' })
  const limit = fc.option(fc.integer({ min: 1, max: 12 }))
  fc.assert(
    fc.property(fc.integer({ min: -9, max: 9 }), limit, guesses, (secret, maxGuesses, guesses) => {
      let round = { rules: { min: -9, max: 9, maxGuesses }, turns: [] }
      for (const guess of guesses) {
        round = addTurn(round, { guess, verdict: verdictFor(guess, secret) }).round ?? round
        const { min, max } = standing(round).range
        expect(min <= secret && secret <= max).toBe(true)
      }
      const allowed = [...new Set(guesses)].filter((guess) => Math.abs(guess) <= 9)
      const used = Math.min(allowed.indexOf(secret) + 1 || Infinity, maxGuesses ?? Infinity)
      expect(round.turns.map((turn) => turn.guess)).toEqual(allowed.slice(0, used))
    }),
    { numRuns: 300 },
  )
})

it('replay takes exactly the turns that addTurn takes', () => {
  const turn = fc.record({
    guess: fc.integer({ min: 0, max: 9 }),
    verdict: fc.constantFrom('low', 'high', 'correct'),
  })
  fc.assert(
    fc.property(fc.array(turn, { maxLength: 5 }), (turns) => {
      const start = { rules: { min: 1, max: 8, maxGuesses: 3 }, turns: [] }
      const added = turns.reduce((last, next) => (last.ok ? addTurn(last.round, next) : last), {
        ok: true,
        round: start,
      })
      if (added.ok) expect(replay(start, turns, 'turns')).toEqual(added.round)
      else expect(() => replay(start, turns, 'turns')).toThrow('a turn that fits')
    }),
    { numRuns: 500 },
  )
})
