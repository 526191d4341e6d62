import { standing, verdictFor } from '@engine/round'
import fc from 'fast-check'

/** A round in which `guesses` were played against `secret`. */
export const roundOf = (secret, guesses, rules = {}) => ({
  rules: { min: 1, max: 100, maxGuesses: null, ...rules },
  turns: guesses.map((guess) => ({ guess, verdict: verdictFor(guess, secret) })),
})

/** A round that is still on, with up to 30 misses. A miss may have been ruled out already. */
export const anyOpenRound = fc
  .record({
    min: fc.integer({ min: -1e9, max: 0 }),
    width: fc.oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 1e9 })),
    place: fc.nat(),
    moves: fc.array(fc.tuple(fc.nat(), fc.nat(4)), { maxLength: 30, size: 'max' }),
  })
  .map(({ min, width, place, moves }) => {
    const rules = { min, max: min + width }
    const pick = (range, offset) => range.min + (offset % (range.max - range.min + 1))
    const secret = pick(rules, place)
    const misses = new Set()
    for (const [offset, care] of moves) {
      misses.add(pick(care ? standing(roundOf(secret, [...misses], rules)).range : rules, offset))
      misses.delete(secret)
    }
    return { secret, round: roundOf(secret, [...misses], rules) }
  })
