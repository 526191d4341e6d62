import { describe, expect, it } from 'vitest'
import { nextToMove, rivalOf, winnerOf } from './duel'
import { verdictFor } from './round'

const HIT = 42

const roundOf = (guesses) => ({
  rules: { min: 1, max: 100, maxGuesses: null },
  turns: guesses.map((guess) => ({ guess, verdict: verdictFor(guess, HIT) })),
})

describe.each([
  [0, 1],
  [1, 0],
])('when side %i starts', (starter, second) => {
  function race(starters, seconds, options = {}) {
    const rounds = { [starter]: roundOf(starters), [second]: roundOf(seconds) }
    return {
      rounds: [rounds[0], rounds[1]],
      starter,
      equalTurns: false,
      conceded: null,
      ...options,
    }
  }

  it('the move alternates', () => {
    const races = [race([], []), race([1], []), race([1], [1]), race([1, 2], [1])]
    expect(races.map(nextToMove)).toEqual([starter, second, starter, second])
  })

  it.each([
    ['nobody has won before a hit', [1, 2], [1], null],
    ['a hit by the starter wins at once', [1, HIT], [1], starter],
    ['a hit by the second to move wins at once', [1], [HIT], second],
  ])('%s', (_, starters, seconds, winner) => {
    expect(winnerOf(race(starters, seconds))).toBe(winner)
  })

  it.each([
    ["the starter's hit waits for the reply", [HIT], [], null],
    ['a reply that misses loses', [HIT], [1], starter],
    ['a reply that hits draws', [HIT], [HIT], 'draw'],
    ['the starter is owed no reply', [1], [HIT], second],
  ])('with equal turns, %s', (_, starters, seconds, winner) => {
    expect(winnerOf(race(starters, seconds, { equalTurns: true }))).toBe(winner)
  })

  it.each([0, 1])('side %i loses by conceding, whoever is to move', (conceded) => {
    expect(winnerOf(race([1], [], { conceded }))).toBe(rivalOf(conceded))
  })
})
