import { expect, it } from 'vitest'
import { losingTurn } from './dodger'
import { addTurn, computerGuess, dodge, standing, verdictFor, worstCase } from './index'
import { perfectFinds } from './odds'

const roundOf = (max, maxGuesses = null) => ({ rules: { min: 1, max, maxGuesses }, turns: [] })

function play(round, guess) {
  const added = addTurn(round, { guess, verdict: dodge(guess, { round }) })
  expect(added.ok).toBe(true)
  return added.round
}

it('nobody beats the dodger in fewer guesses than worstCase, on every range up to 200', () => {
  // The fewest guesses, by the count of numbers left, over every guess that can be made.
  const fewest = [0, 1]
  for (let count = 2; count <= 200; count++) {
    const outcomes = Array.from({ length: count }, (_, index) => {
      const { status, range } = standing(play(roundOf(count), index + 1))
      return status === 'won' ? 1 : 1 + fewest[range.max - range.min + 1]
    })
    fewest.push(Math.min(...outcomes))
    expect(fewest[count]).toBe(worstCase(count))
  }
})

it('halving beats it in exactly that many', () => {
  let round = roundOf(100, 7)
  while (standing(round).status === 'playing') {
    round = play(round, computerGuess(standing(round).range, 'midpoint'))
  }
  expect(round.turns.map(({ verdict }) => verdict).indexOf('correct')).toBe(6)
  expect(losingTurn(round)).toBeNull()
})

it('it takes either side on a tie, and never contradicts itself', () => {
  const verdicts = Array.from({ length: 60 }, () => dodge(2, { round: roundOf(3) }))
  expect(new Set(verdicts)).toEqual(new Set(['low', 'high']))
  expect(dodge(10, { round: play(roundOf(100), 20) })).toBe('low')
})

it.each([
  [[37], null],
  [[36], 0],
  [[37, 69, 38], 2],
])('after %j in seven guesses, the losing turn is %j', (guesses, index) => {
  expect(losingTurn(guesses.reduce(play, roundOf(100, 7)))).toBe(index)
})

it("perfect play's chart is that of a plain search", () => {
  expect(perfectFinds(100)).toEqual([1, 2, 4, 8, 16, 32, 37])
  for (let max = 2; max <= 70; max++) {
    const finds = []
    for (let secret = 1; secret <= max; secret++) {
      let round = roundOf(max)
      while (standing(round).status === 'playing') {
        const guess = computerGuess(standing(round).range, 'midpoint')
        round = addTurn(round, { guess, verdict: verdictFor(guess, secret) }).round
      }
      finds[round.turns.length - 1] = (finds[round.turns.length - 1] ?? 0) + 1
    }
    expect(perfectFinds(max)).toEqual(finds)
  }
})
