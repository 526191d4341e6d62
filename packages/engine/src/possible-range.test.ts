import fc from 'fast-check'
import { expect, it } from 'vitest'
import { judgeGuess } from './judge'
import { possibleRange } from './possible-range'

const rules = { min: -60, max: 60, maxGuesses: null }
const numbers = Array.from({ length: 121 }, (_, index) => rules.min + index)

it('holds exactly the secrets that give the same turns', () => {
  const share = fc.nat(100).map((percent) => `${percent}%`)
  const distance = fc.option(fc.oneof(fc.nat(30), share), { nil: undefined })
  const closeness = fc.record({ win: distance, hot: distance, warm: distance })
  const number = fc.constantFrom(...numbers)
  fc.assert(
    fc.property(closeness, number, fc.uniqueArray(number), (closeness, secret, guesses) => {
      const turns = guesses
        .map((guess) => judgeGuess(guess, secret, closeness))
        .filter(({ verdict }) => verdict !== 'correct')
      const fitting = numbers.filter((other) =>
        turns.every((turn) => {
          const { verdict, heat } = judgeGuess(turn.guess, other, closeness)
          return verdict === turn.verdict && heat === turn.heat
        }),
      )
      const range = { min: fitting[0], max: fitting.at(-1) }
      expect(possibleRange({ rules, turns, closeness })).toEqual(range)
    }),
    { numRuns: 500 },
  )
})

it.each([
  ['a miss with no heat', { hot: 3 }, [{ guess: 10, verdict: 'low' }], 11],
  ['a heat that no secret gives', { hot: 3 }, [{ guess: 58, verdict: 'low', heat: 'cold' }], 59],
  ['a distance over 100%', { hot: '150%' }, [{ guess: -5, verdict: 'low', heat: 'hot' }], -4],
])('after %s, it is what the directions leave', (_, closeness, turns, min) => {
  expect(possibleRange({ rules, turns, closeness })).toEqual({ min, max: 60 })
})
