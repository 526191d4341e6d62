import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { checkQuiz, parseWhole, rankGuesses, scoreGuess, writeAmount } from './index'

describe('points', () => {
  it.each([
    [{ secret: 340 }, [340, 338, 342, 170, 680, 700], [100, 99, 99, 50, 0, 0]],
    [{ secret: 1969, min: 1900, max: 2000 }, [1968, 1944, 1919], [98, 50, 0]],
    [{ secret: 1969, min: 1900, max: 2025 }, [1968, 1907, 1906], [98, 0, 0]],
    [{ secret: 1969, min: 1900 }, [1900], [96]],
    [{ secret: 1969, zeroAt: 20 }, [1964], [75]],
    [{ secret: 1500, zeroAt: '8.2%' }, [1621, 1623], [1, 0]],
    [{ secret: 1299, overLoses: true }, [1298, 1299, 1300], [99, 100, 0]],
    [{ secret: -40, min: -100, max: 0 }, [-35], [90]],
    [{ secret: 1066, year: true }, [1065, 1041, 1200], [98, 50, 0]],
    [{ secret: 0.3, zeroAt: 0.4 }, [0.1, 0.5], [50, 50]],
    [{ secret: 0 }, [0, 1], [100, 0]],
    [{ secret: 5, zeroAt: 0 }, [5, 6], [100, 0]],
    [{ secret: 100 }, [71, 43], [71, 43]],
    [{ secret: 1e9, zeroAt: '999.99%' }, [1e9 - 1, 1e9 - 99_999_000], [99, 99]],
  ])('for %j, the guesses %j score %j', (question, guesses, points) => {
    expect(guesses.map((guess) => scoreGuess(guess, question))).toEqual(points)
  })

  it('never rise with the distance, and reach 100 only at the answer', () => {
    const whole = fc.integer({ min: -1e9, max: 1e9 })
    const zeroAt = fc.oneof(
      fc.constant(undefined),
      fc.nat(2e9),
      fc.nat(99_999).map((n) => `${n / 100}%`),
    )
    fc.assert(
      fc.property(whole, fc.nat(1e9), fc.nat(1e9), zeroAt, (secret, near, further, zeroAt) => {
        const score = (distance) => scoreGuess(secret + distance, { secret, zeroAt })
        expect(score(near + further)).toBeLessThanOrEqual(score(near))
        expect(score(-near)).toBe(score(near))
        expect(score(near) === 100).toBe(near === 0)
      }),
    )
  })

  it('name a guess that has too many digits', () => {
    expect(() => scoreGuess(0.1 + 0.2, { secret: 1 })).toThrow('guess is 0.30000000000000004')
  })
})

describe('places', () => {
  const rank = (guesses, question) =>
    rankGuesses(
      guesses.map((guess) => ({ guess })),
      question,
    ).map(({ guess, place }) => [guess, place])

  it('are shared by equal distances, and the next is skipped', () => {
    expect(rank([700, 342, 338], { secret: 340 })).toEqual([
      [342, 1],
      [338, 1],
      [700, 3],
    ])
  })

  it('are not given to those who went over, who come last', () => {
    const question = { secret: 340, overLoses: true }
    expect(rank([700, 341, 100], question)).toEqual([
      [100, 1],
      [341, null],
      [700, null],
    ])
    expect(rank([341], question)).toEqual([[341, null]])
  })

  it("keep each entry's own members", () => {
    expect(rankGuesses([{ name: 'Ana', guess: 338 }], { secret: 340 })).toEqual([
      { name: 'Ana', guess: 338, distance: 2, points: 99, place: 1 },
    ])
  })
})

describe('against exact integer arithmetic', () => {
  // The model counts in units of 1e-15, and takes nothing from the engine.
  const ONE = 10n ** 15n
  const size = (units) => (units < 0n ? -units : units)
  const plain = (units) => Number(`${units}e-15`)

  /** Numbers of up to 15 digits at one scale, which lie close together so that they tie. */
  const cluster = fc
    .record({
      middle: fc.oneof(
        fc.bigInt(-300n, 300n),
        fc.bigInt(-ONE + 50n, ONE - 50n),
        fc.constantFrom(ONE - 50n, 50n - ONE, 2n ** 40n),
      ),
      power: fc.oneof(fc.constant(15n), fc.bigInt(0n, 15n)),
      offsets: fc.array(fc.bigInt(-50n, 50n), { minLength: 2, maxLength: 8 }),
    })
    .map(({ middle, power, offsets }) => offsets.map((each) => (middle + each) * 10n ** power))

  /** Each way to set the distance that scores nothing, with that distance as a fraction. */
  const rule = (secret, [one, other]) => ({
    size: [{}, size(secret), 1n],
    year: [{ year: true }, 50n * ONE, 1n],
    distance: [{ zeroAt: plain(size(one)) }, size(one), 1n],
    percent: [{ zeroAt: '12.34%' }, size(secret) * 1234n, 10_000n],
    bounds: [{ min: plain(-size(one)), max: plain(size(other)) }, size(one) + size(other), 2n],
  })
  const kind = fc.constantFrom('size', 'year', 'distance', 'percent', 'bounds')

  it('places, points and distances are the same, with fractions and near the limit', () => {
    fc.assert(
      fc.property(
        fc.tuple(cluster, cluster, cluster, kind, fc.boolean()),
        ([[secret, ...near], far, limits, kind, overLoses]) => {
          const [given, zeroAt, divisor] = rule(secret, limits)[kind]
          const guesses = [...near, ...far]
          const isOver = (guess) => overLoses && guess > secret
          const expected = guesses.map((guess, id) => {
            const distance = size(guess - secret)
            const margin = zeroAt - distance * divisor
            const share = margin > 0n && !isOver(guess) ? Number((100n * margin) / zeroAt) : 0
            const ahead = guesses.filter((each) => !isOver(each) && size(each - secret) < distance)
            return {
              id,
              guess: plain(guess),
              distance: plain(distance),
              points: distance ? share : 100,
              place: isOver(guess) ? null : ahead.length + 1,
            }
          })
          const entries = expected.map(({ id, guess }) => ({ id, guess }))
          const ranked = rankGuesses(entries, { ...given, secret: plain(secret), overLoses })
          expect(ranked.sort((a, b) => a.id - b.id)).toEqual(expected)
        },
      ),
      { numRuns: 2000 },
    )
  })
})

describe('checkQuiz', () => {
  const good = { question: 'How many?' }

  it.each([
    [{ min: 5, max: 5 }, 'max'],
    [{ secret: -40 }, 'secret'],
    [{ secret: 2e15 }, 'secret'],
    [{ secret: 1969.5, year: true }, 'secret'],
    [{ year: 'yes' }, 'year'],
    [{ guessDecimals: 16 }, 'guessDecimals'],
    [{ question: ' ' }, 'question'],
    [{ question: 'x'.repeat(201) }, 'question'],
    [{ explanation: 'x'.repeat(1001) }, 'explanation'],
    [{ amount: { suffix: 'x'.repeat(41) } }, 'amount.suffix'],
    [{ picture: { src: 'jar.jpg' } }, 'picture.alt'],
    [{ picture: 'jar.jpg' }, 'picture.src'],
    [{ overLoses: 'yes' }, 'overLoses'],
    [{ zeroAt: '5' }, 'zeroAt'],
  ])('names the field of %j', (fault, field) => {
    const questions = [good, good, { ...good, ...fault }]
    expect(checkQuiz({ questions }).field).toBe(`questions.2.${field}`)
  })

  it('takes 1 to 50 questions, whose answers may be missing', () => {
    const faults = [0, 1, 50, 51].map(
      (count) => checkQuiz({ questions: Array(count).fill(good) })?.field,
    )
    expect(faults).toEqual(['questions', undefined, undefined, 'questions'])
    expect(checkQuiz({ questions: [null] }).field).toBe('questions.0')
  })
})

describe('a suffix', () => {
  it.each([
    [450, { suffix: 'kcal' }, '450\u00a0kcal', ['450', '450kcal', '450 KCAL']],
    [82, { suffix: 'billion', decimals: 1, currency: 'USD' }, '$8.2\u00a0billion', ['8.2', '$8.2']],
    [1250, { suffix: 'm2' }, '1,250\u00a0m2', ['1,250', '1250 m2']],
  ])('follows %i, and may be typed or left out', (value, amount, written, typed) => {
    expect(writeAmount(value, 'en', amount)).toBe(written)
    for (const text of [written, ...typed])
      expect(parseWhole(text, 'en', amount)).toEqual({ ok: true, value })
  })

  it('that ends in a digit does not eat a digit of the number', () => {
    expect(parseWhole('1,252', 'en', { suffix: '2' })).toEqual({ ok: true, value: 1252 })
  })
})
