import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseWhole } from './parse-whole'

const read = (text, locale?) => {
  const parsed = parseWhole(text, locale)
  return parsed.ok ? parsed.value : parsed.code
}

// Every two-letter language that Intl knows, and locales with other digits, marks or grouping.
const letters = [...'abcdefghijklmnopqrstuvwxyz']
const LOCALES = Intl.NumberFormat.supportedLocalesOf([
  ...letters.flatMap((first) => letters.map((second) => first + second)),
  ...['ar-EG', 'ar-MA', 'ccp', 'ckb', 'de-AT', 'de-CH', 'en-IN', 'en-US-posix', 'en-ZA', 'es-MX'],
  ...['ff-Adlm', 'fr-CH', 'gsw', 'mni', 'nqo', 'pa-Arab', 'pt-PT', 'sat', 'tok', 'ur-IN'],
])

describe('in every locale', () => {
  it.each([
    ['50', 50],
    [' 50 ', 50],
    ['050', 50],
    ['+50', 50],
    ['５０', 50],
    ['٥٠', 50],
    ['۵۰', 50],
    ['५०', 50],
    ['-5', -5],
    ['\u22125', -5],
    ['-0', 0],
    ['1 000', 1000],
    ['1\u00a0000', 1000],
    ['1\u202f000', 1000],
    ["1'000", 1000],
    ['1,000,000', 1_000_000],
    ['1.000.000', 1_000_000],
    ['10,00,000', 1_000_000],
    ['50.5', 'not-whole'],
    ['1,5', 'not-whole'],
    ['', 'empty'],
    ['   ', 'empty'],
    ['fifty', 'not-a-number'],
    ['12abc', 'not-a-number'],
    ['1e3', 'not-a-number'],
    ['0x10', 'not-a-number'],
    ['5²', 'not-a-number'],
    ['Infinity', 'not-a-number'],
    ['--5', 'not-a-number'],
    ['-', 'not-a-number'],
    ['.', 'not-a-number'],
  ])('%j reads as %s', (text, expected) => {
    expect(LOCALES.filter((locale) => !Object.is(read(text, locale), expected))).toEqual([])
  })

  it('a whole number reads back as Intl prints it', () => {
    const values = [0, 7, 999, 1000, 12_345, 100_000, 1_234_567, 987_654_321, 1e9, -5, -1000, -1e9]
    const misread = LOCALES.flatMap((locale) => {
      const { format } = new Intl.NumberFormat(locale)
      return values
        .filter((value) => read(format(value), locale) !== value)
        .map((value) => `${locale}: ${format(value)}`)
    })
    expect(LOCALES.length).toBeGreaterThan(100)
    expect(misread).toEqual([])
  })

  it('any whole number reads back, printed or in plain digits', () => {
    const value = fc.integer({ min: -1e9, max: 1e9 })
    fc.assert(
      fc.property(value, fc.constantFrom(...LOCALES), (value, locale) => {
        expect(read(value.toLocaleString(locale), locale)).toBe(value)
        expect(read(String(value), locale)).toBe(value)
      }),
      { numRuns: 500 },
    )
  })

  it('any text gives a whole number or a code', () => {
    const nearMiss = fc.string({ unit: fc.constantFrom(..."0159 ,.'-+٥٫e") })
    const text = fc.oneof(nearMiss, fc.string({ unit: 'binary' }))
    const codes = ['empty', 'not-a-number', 'not-whole', 'ambiguous']
    fc.assert(
      fc.property(text, fc.constantFrom(...LOCALES), (text, locale) => {
        expect(read(text, locale)).toSatisfy((got) => Number.isInteger(got) || codes.includes(got))
      }),
      { numRuns: 1000 },
    )
  })
})

describe('a lone comma or full stop', () => {
  it.each([
    ['en', '1,000', 1000],
    ['en', '50.', 50],
    ['en', '50.0', 50],
    ['en', '1.000', 'ambiguous'],
    ['de', '1.000', 1000],
    ['de', '50,0', 50],
    ['de', '1,000', 'ambiguous'],
    ['hi', '100,000', 100_000],
    ['hi', '1,00,000', 100_000],
  ])('in %s, %j reads as %s', (locale, text, expected) => {
    expect(read(text, locale)).toBe(expected)
  })

  it('is read as English by default', () => {
    expect(parseWhole('1,000')).toEqual({ ok: true, value: 1000 })
    expect(parseWhole('1.000')).toEqual({ ok: false, code: 'ambiguous' })
  })
})

it.each(['5 0', '50,0', '10,00', '1,000.000,0'])('the badly grouped %j is refused', (text) => {
  expect(parseWhole(text, 'en').ok).toBe(false)
})

it('a number of 30 digits is well formed', () => {
  expect(read('1' + '0'.repeat(29))).toBe(1e29)
})

it('text of 65 characters is refused before anything else is checked', () => {
  expect(read('50'.padStart(64))).toBe(50)
  expect(read('50'.padStart(65))).toBe('not-a-number')
  expect(read(' '.repeat(65))).toBe('not-a-number')
})

it.each([...'‐‑‒–—―−﹣－ーｰ˗', '➖\ufe0f'])('%j is read as a minus', (dash) => {
  expect(parseWhole(`${dash}7`)).toEqual({ ok: true, value: -7 })
})

it.each(['1、000', '1､000', '１，０００', '1‘000', '1´000', '1ʼ000', '1000。0', '1000．０'])(
  'the marks that keyboards and input methods give in %j are read',
  (text) => expect(parseWhole(text)).toEqual({ ok: true, value: 1000 }),
)
