import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseAnswer, parseQuizNumber, scoreGuess, writeQuizNumber } from '../index'
import { checkQuestion, withoutAnswer } from '../quiz'

const PIANO = 'How many keys has a piano?'
const answer = (text, options = {}) => parseAnswer(text, { locale: 'en-GB', ...options })
const guess = (text, question, locale = 'en-GB') => {
  const read = parseQuizNumber(text, withoutAnswer(question), { locale })
  return read.ok ? read.value : read.code
}

describe('a guess', () => {
  it('that is out of range names the limit that it passed, given or not', () => {
    expect(parseQuizNumber('-1', { max: 500 }).limit).toEqual({ min: 0 })
    expect(parseQuizNumber('501', { max: 500 }).limit).toEqual({ max: 500 })
  })

  it.each([
    ['3 million', ['3,000,000', '3m', '3,000k', '3 Million', '3e6', '0.003bn'], 3e6],
    ['3 million', ['2.5 million'], 2.5e6],
    ['3 million', ['5'], 5],
    ['£198m', ['£200 million', '200m', '0.2bn', '200 million pounds', 'GBP 200m'], 2e8],
    ['8,849 m', ['8.8 km', '8800 metres', '8.8k', '8800m', '8,800 meters', '880000 cm'], 8800],
    ['2.35 kg', ['2350 g', '2,35', '2.35 kilos', '2350 grams', '٢٫٣٥'], 2.35],
    ['2.35 kg', ['5 lb', '5 lbs', '5 pounds'], 2.268],
    ['2.35 kg', ['2 t', '2 tonnes'], 2000],
    ['150 tonnes', ['150t', '150000 kg', '150 t', '150.0'], 150],
    ['66 million years', ['66m', '66 million', '66m years'], 66e6],
    ['66 million years', ['5 minutes'], 'not-whole'],
    ['150 million km', ['150M', '150m km'], 150e6],
    ['3 mill', ['3 million', '3 mln', '3 Mio.'], 3e6],
    ['90 minutes', ['1.5 hours', '90m', '1.5h', '5400 s'], 90],
    ['2 litres', ['500 ml', '.5', '0,5 l'], 0.5],
    ['71%', ['70.8', '70.8%', '70.8 percent'], 70.8],
    ['£6', ['5.80', '£5.80', '580p'], 5.8],
    ['£6', ['5.805'], 'not-whole'],
    ['£6', ['€6'], 'unknown-word'],
    ['42.2 km', ['42.195 km'], 42.195],
    ['42.2 km', ['42.1955'], 'not-whole'],
    ['88', ['88 keys', '88 Key', '88.', '88.0'], 88],
    ['88', ['88 kg', 'about 88', '3 mice'], 'unknown-word'],
    ['88', ['87.5'], 'not-whole'],
    ['88', ['7 lb 8 oz', '80-90', 'keys', '1,2,3', '9'.repeat(101)], 'not-a-number'],
    ['88', ['-1', '2e15', '1001 trillion'], 'out-of-range'],
    ['3.14159', ['3.14159'], 3.14159],
    ['3.4', ['3.456'], 3.456],
    ['3.4', ['100000000000000.1'], 'not-whole'],
    ['1066 AD', ['AD 1200', '1,200', '1200 CE'], 1200],
    ['1066 AD', ['44 BC', '44 B.C.', '-44', '44 bce'], -44],
    ['1066 AD', ['1200.5'], 'not-whole'],
  ])('at the answer %s, %j gives %s', (given, texts, expected) => {
    const question = { question: PIANO, ...answer(given).numbers }
    expect(texts.map((text) => guess(text, question))).toEqual(texts.map(() => expected))
  })

  it.each([
    ['fr', '2 billions', 2e12],
    ['fr', '2,5 milliards', 2.5e9],
    ['fr', '1.250', 1250],
    ['es', '3 mil millones', 3e9],
    ['es', '1 millon', 1e6],
    ['de', '1.250', 1250],
    ['de', '2,5 Mio.', 2.5e6],
    ['ar', '٣ ملايين', 3e6],
    ['ja', '3億', 3e8],
    ['de', '3 million', 3e6],
  ])('in %s, %s is %d', (locale, text, value) => {
    expect(guess(text, { question: '?' }, locale)).toBe(value)
  })

  it('is on the scale of the secret, and may have a fraction there', () => {
    const cake = { question: '?', secret: 235, amount: { unit: 'kilogram', decimals: 2 } }
    expect([guess('2.35', cake), guess('5 lb', cake), guess(226.8, cake)]).toEqual([
      235, 226.8, 226.8,
    ])
  })

  it('is the same with or without a suffix that is a scale word', () => {
    for (const suffix of ['million', 'million people', 'M']) {
      const question = { question: 'How many people?', secret: 13, amount: { suffix } }
      const texts = ['13', '13 million', '13,000,000', '13m', '0.013bn', '13,000,000 people']
      expect(texts.map((text) => guess(text, question))).toEqual(texts.map(() => 13))
      expect(guess('250,000', question)).toBe(0.25)
    }
    expect(guess('5778', { question: '?', amount: { suffix: 'K' } })).toBe(5778)
  })

  it.each([
    ['9', ''],
    ['9 million', ''],
    ['9,000,000', ''],
    ['9', 'millions'],
  ])(
    'to "How many million?", with the answer %j in %j, may leave the million out',
    (text, unit) => {
      const wording = 'How many million people live in London?'
      const question = { question: wording, ...answer(text, { question: wording, unit }).numbers }
      expect(['9', '9 million', '9,000,000'].map((each) => guess(each, question))).toEqual([
        9, 9, 9,
      ])
      expect(question.secret).toBe(9)
    },
  )

  it('takes no word of the wording that would change it', () => {
    const question = { question: 'How many miles is a marathon of 42 km, to a dozen?' }
    const texts = ['26 miles', '42 km', '2 dozen']
    expect(texts.map((text) => guess(text, question))).toEqual([26, 'unknown-word', 'unknown-word'])
  })

  it('scores nothing at 50 years off', () => {
    const { numbers } = answer('1066 AD')
    expect([1200, 1116, 1091].map((year) => scoreGuess(year, numbers))).toEqual([0, 0, 50])
  })
})

describe('an answer', () => {
  it.each([
    ['8.2 billion', {}, { secret: 8.2e9 }],
    ['3m', {}, { secret: 3e6 }],
    ['100m', { question: 'How long is it?' }, { secret: 100, amount: { unit: 'meter' } }],
    ['1.5 oz.', {}, { secret: 1.5, amount: { unit: 'ounce' } }],
    ['£13,000,000.00', {}, { secret: 13e6, amount: { currency: 'GBP' } }],
    ['$5.69', { locale: 'en-AU' }, { secret: 5.69, amount: { currency: 'AUD' } }],
    ['$5.69', { locale: 'en-AU', currency: 'USD' }, { secret: 5.69, amount: { currency: 'USD' } }],
    ['€12.99', { currency: 'USD' }, { secret: 12.99, amount: { currency: 'EUR' } }],
    ['157.750 €', { locale: 'de' }, { secret: 157750, amount: { currency: 'EUR' } }],
    ['5 euros', {}, { secret: 5, amount: { currency: 'EUR' } }],
    ['1.250', { locale: 'de' }, { secret: 1250 }],
    ['1.48E+08', {}, { secret: 1.48e8 }],
    ['-89 °C', {}, { secret: -89, amount: { unit: 'celsius' } }],
    ['150 million km', {}, { secret: 1.5e8, amount: { unit: 'kilometer' } }],
    ['2 t', {}, { secret: 2, amount: { suffix: 't' } }],
    ['88 Keys', {}, { secret: 88, amount: { suffix: 'Keys' } }],
    ['13 million', { unit: 'people' }, { secret: 13e6, amount: { suffix: 'people' } }],
    ['198', { unit: '£m' }, { secret: 198e6, amount: { currency: 'GBP' } }],
    ['67', { unit: 'million people' }, { secret: 67e6, amount: { suffix: 'people' } }],
    ['500 g', { unit: 'kg' }, { secret: 0.5, amount: { unit: 'kilogram' } }],
    [
      '4',
      { unit: 'deaths per 1,000 births' },
      { secret: 4, amount: { suffix: 'deaths per 1,000 births' } },
    ],
    ['', { unit: 'kg' }, { amount: { unit: 'kilogram' } }],
    ['3 millones de personas', { locale: 'es' }, { secret: 3e6, amount: { suffix: 'personas' } }],
    ['20 mil', {}, { secret: 2e7 }],
    ['20 mil', { locale: 'es' }, { secret: 2e4 }],
    ['10 m²', {}, { secret: 10, amount: { suffix: 'm²' } }],
    ['7 stone', { question: 'What does it weigh?' }, { secret: 7, amount: { unit: 'stone' } }],
    ['', { question: 'What does the cake weigh in kg?' }, { amount: { unit: 'kilogram' } }],
    ['3', { question: 'How many came in second place?' }, { secret: 3 }],
    ['9', { question: 'How many mills are left?' }, { secret: 9 }],
    ['476', { question: 'In what year did Rome fall?' }, { secret: 476, year: true }],
    ['39', { question: 'How old was she when she won?' }, { secret: 39 }],
    ['66m', { question: 'How long ago did they die out?' }, { secret: 66e6 }],
    ['8849m', { locale: 'de' }, { secret: 8849, amount: { unit: 'meter' } }],
    ['5778 K', {}, { secret: 5778, amount: { suffix: 'K' } }],
    ['99p', {}, { secret: 0.99, amount: { currency: 'GBP' } }],
    ['1969', {}, { secret: 1969, year: true }],
    ['1969', { unit: 'year' }, { secret: 1969, year: true }],
    ['1969', { isYear: false }, { secret: 1969 }],
    ['1,969', {}, { secret: 1969 }],
    ['44 BC', {}, { secret: -44, year: true }],
  ])('%j with %j is %j', (text, options, numbers) => {
    expect(answer(text, options).numbers).toEqual(numbers)
  })

  it.each([
    '2 and a half',
    '1960s',
    '2 milion',
    '5 grand',
    '3 hundred thousand',
    '20 quadrillion',
    '14 March',
    '7 lb 8 oz',
    '14th',
    '3 to 4',
    '1/2',
    '2 dozen',
    'about 5',
    '3:45',
  ])('%s is refused', (text) => {
    expect(answer(text)).toMatchObject({ ok: false, field: 'answer' })
  })

  it('offers each other reading', () => {
    const others = (text) => answer(text).otherChoices.map((choice) => answer(text, choice).numbers)
    expect(others('1,250')).toEqual([{ secret: 1.25 }])
    expect(others('1969')).toEqual([{ secret: 1969 }])
    expect(others('100m')).toEqual([{ secret: 100, amount: { unit: 'meter' } }])
    expect(others('88')).toEqual([])
  })

  it('reads its bounds and distances as they are written', () => {
    expect(answer('2.35 kg').readAlike('500 g').value).toBe(0.5)
    expect(answer('8 billion').readAlike('5 million').value).toBe(5e6)
    expect(answer('198', { unit: '£m' }).readAlike('100').value).toBe(1e8)
  })
})

it.each([
  [8.2e9, {}, '8.2 billion'],
  [198e6, { amount: { currency: 'GBP' } }, '£198 million'],
  [2_812_345, {}, '2,812,345'],
  [5.8, { amount: { currency: 'GBP' } }, '£5.80'],
  [226.8, { amount: { unit: 'kilogram', decimals: 2 } }, '2.268 kg'],
  [150, { amount: { unit: 'kilometer', suffix: 'million' } }, '150 million km'],
  [1969, { year: true }, '1969'],
  [-44, { year: true }, '44 BC'],
])('%d with %j is written %s', (value, style, text) => {
  expect(writeQuizNumber(value, style).replace(/\s/g, ' ')).toBe(text)
})

it('a reading that cannot be mistaken has no mark before three digits', () => {
  const write = (value) => writeQuizNumber(value, {}, { isUnmistakable: true }).replace(/\s/g, ' ')
  expect([1250, 1.25, 1.253, 28_000_001, 28e6].map(write)).toEqual([
    '1250',
    '1.25',
    '1.2530',
    '28 000 001',
    '28 million',
  ])
})

const LOCALES =
  'en en-GB en-IN en-AU es es-MX fr fr-CH fr-CA ar ar-EG ar-MA de de-CH de-AT it pt-BR nl sv pl ru tr he fa hi bn th ja ko zh sw fi'.split(
    ' ',
  )
const locales = fc.constantFrom(...LOCALES)
const numbers = fc
  .tuple(
    fc.oneof(fc.integer({ min: -999, max: 999 }), fc.integer({ min: -1e15 + 1, max: 1e15 - 1 })),
    fc.integer({ min: -6, max: 12 }),
  )
  .map(([digits, power]) => Number(`${digits}e${power}`))
  .filter((value) => Math.abs(value) <= 1e15)
const amounts = fc.oneof(
  fc.constantFrom(
    {},
    { unit: 'kilometer', suffix: 'million' },
    { currency: 'EUR', suffix: 'million' },
  ),
  fc.record({ currency: fc.constantFrom('USD', 'GBP', 'EUR', 'JPY', 'CHF', 'KWD', 'INR') }),
  fc.record({ unit: fc.constantFrom(...Intl.supportedValuesOf('unit'), 'kilometer-per-hour') }),
  fc.record({
    suffix: fc.constantFrom('sweets', 'million', 'bn', 'm', 'deaths per 1,000 births', '000'),
  }),
)

it('whatever is written for a number, in any locale and unit, is read back', () => {
  const styles = fc.record({ amount: amounts, decimals: fc.constantFrom(undefined, 0, 2, 3) })
  fc.assert(
    fc.property(
      numbers,
      styles,
      locales,
      fc.boolean(),
      (value, { amount, decimals }, locale, isUnmistakable) => {
        const style = { amount: { ...amount, decimals }, secret: value, min: -1e15 }
        const text = writeQuizNumber(value, style, { locale, isUnmistakable })
        expect(parseQuizNumber(text, style, { locale }), text).toEqual({ ok: true, value })
      },
    ),
    { numRuns: 3000 },
  )
})

it('a year is read back in any locale', () => {
  fc.assert(
    fc.property(fc.integer({ min: -20_000, max: 3000 }), locales, (value, locale) => {
      const text = writeQuizNumber(value, { year: true }, { locale })
      expect(parseQuizNumber(text, { year: true }, { locale }), text).toEqual({ ok: true, value })
    }),
    { numRuns: 300 },
  )
})

it('whatever is taken as an answer scores 100 when it is typed as a guess', () => {
  const digits = fc.oneof(
    numbers.map(String),
    fc.constantFrom('1,250', '1.250', '1969', '2,4', '.5', '1 000', '٣'),
  )
  const before = fc.constantFrom('', '', '', '£', '$', '€ ', 'AD ', 'USD ')
  const after = fc.constantFrom(
    '',
    '',
    'm',
    ' m',
    'k',
    ' million',
    ' billion people',
    ' kg',
    ' oz.',
    '%',
    ' BC',
    ' €',
    ' Keys',
    ' t',
    'p',
    ',-',
    ' m2',
    ' pounds',
  )
  let taken = 0
  fc.assert(
    fc.property(before, digits, after, locales, (first, middle, last, locale) => {
      const text = first + middle + last
      const read = parseAnswer(text, { locale })
      if (!read.ok) return
      taken++
      const question = {
        question: '?',
        ...read.numbers,
        ...(read.numbers.secret < 0 && { min: -1e15 }),
      }
      expect(checkQuestion(question), text).toBeNull()
      expect(guess(text, question, locale), text).toBe(question.secret)
    }),
    { numRuns: 2000 },
  )
  expect(taken).toBeGreaterThan(1000)
})
