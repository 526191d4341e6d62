import { afterEach, expect, test, vi } from 'vitest'
import { decimalMarkOf } from '../../puzzle/decimal-mark'
import { readNumbers } from './read-numbers'

/** Reads a question that has only this answer. */
function readAnswer(text, locale) {
  const cellOf = (column) => (column === 'answer' ? text : '')
  const read = readNumbers(cellOf, { locale, decimalMark: decimalMarkOf(locale) })
  if ('code' in read) return { ok: false, code: read.code }
  return { ok: true, ...read.numbers, isAmbiguous: read.ambiguous.length > 0 }
}

afterEach(() => vi.unstubAllGlobals())

const plain = { grouping: false }

test.each([
  ['340', 'en', 340, plain],
  ['1969', 'en', 1969, plain],
  ['£12.99', 'en', 1299, { currency: 'GBP', decimals: 2 }],
  ['£12.5', 'en', 1250, { currency: 'GBP', decimals: 2 }],
  ['$3', 'en', 3, { currency: 'USD' }],
  ['$3', 'en-GB', 3, { currency: 'USD' }],
  ['$3', 'en-AU', 3, { currency: 'AUD' }],
  ['$3', 'en-CA', 3, { currency: 'CAD' }],
  ['$3', 'es-MX', 3, { currency: 'MXN' }],
  ['$3', 'es-AR', 3, { currency: 'ARS' }],
  ['US$3', 'en-AU', 3, { currency: 'USD' }],
  ['3 CHF', 'en', 3, { currency: 'CHF' }],
  ['-$3', 'en', -3, { currency: 'USD' }],
  ['$8.2 billion', 'en', 82, { currency: 'USD', suffix: 'billion', decimals: 1 }],
  ['£5m', 'en', 5, { currency: 'GBP', suffix: 'm' }],
  ['2.35 kg', 'en', 235, { unit: 'kilogram', decimals: 2 }],
  ['2,35 kg', 'en', 235, { unit: 'kilogram', decimals: 2 }],
  ['2.35KG', 'es', 235, { unit: 'kilogram', decimals: 2 }],
  ['71%', 'en', 71, { unit: 'percent' }],
  ['37 °C', 'en', 37, { unit: 'celsius' }],
  ['450 kcal', 'en', 450, { suffix: 'kcal' }],
  ['3 cup', 'en', 3, { suffix: 'cup' }],
  ['90 m²', 'en', 90, { suffix: 'm²' }],
  ['90 m2', 'en', 90, { suffix: 'm2' }],
  ['1066 AD', 'en', 1066, { suffix: 'AD', grouping: false }],
  ['8.2 billion', 'en', 82, { suffix: 'billion', decimals: 1 }],
  ['-40', 'en', -40, plain],
  ['\u221240', 'en', -40, plain],
  ['', 'en', undefined, undefined],
  ['\u00a0', 'en', undefined, undefined],
  ['١٩٦٩', 'en', 1969, plain],
  ['١٢٫٥٠٠ كغم', 'ar', 12500, { unit: 'kilogram', decimals: 3 }],
  ['١٬٢٥٠', 'ar', 1250, undefined],
  ['\u200f٧١٪', 'ar-EG', 71, { unit: 'percent' }],
  ['३४०', 'en', 340, plain],
  ['１２．５', 'en', 125, { decimals: 1 }],
  ['1\u00a0250', 'en', 1250, undefined],
  ['1\u202f250\u202f000', 'es', 1250000, undefined],
  ['1.250.000', 'en', 1250000, undefined],
  ['12,34,567', 'en', 1234567, undefined],
  ['1.250,5', 'en', 12505, { decimals: 1 }],
  ['1,250.5', 'es', 12505, { decimals: 1 }],
  ['12,99\u00a0€', 'en', 1299, { currency: 'EUR', decimals: 2 }],
  ['0,125', 'en', 125, { decimals: 3 }],
  ['.5', 'en', 5, { decimals: 1 }],
  ['2.50000', 'en', 2500, { decimals: 3 }],
])('%j in %s is %j', (text, locale, secret, amount) => {
  expect(readAnswer(text, locale)).toEqual({ ok: true, secret, amount, isAmbiguous: false })
})

test.each([
  ['1,250', 'en', 1250, undefined],
  ['1,250', 'es', 1250, { decimals: 3 }],
  ['1,250', 'es-MX', 1250, undefined],
  ['2.350', 'en', 2350, { decimals: 3 }],
  ['2.350', 'es', 2350, undefined],
])('%s has two readings, and %s settles it', (text, locale, secret, amount) => {
  expect(readAnswer(text, locale)).toEqual({ ok: true, secret, amount, isAmbiguous: true })
})

test('where the page’s language has no region, $ is the dollar of the browser’s', () => {
  vi.stubGlobal('navigator', { language: 'fr-CA' })
  expect(readAnswer('$3', 'en')).toMatchObject({ amount: { currency: 'CAD' } })
})

test.each([
  ...['about 300', '3-4', '#REF!', '3 to 4', '3 4', '300+', '<5', '1/2', '3:30', '12-Mar', '5²'],
  ...['1.2.2024', '1.5E+08', '1e3', '=1+1', '--3', '1,25,0', '5 ft 11', 'kg', '(40)'],
])('%s is not a number', (text) => {
  expect(readAnswer(text, 'en')).toEqual({ ok: false, code: 'not-a-number' })
})

test.each([
  ['3.14159', 'too-many-decimals'],
  ['8,200,000,000', 'too-big'],
  ['$20,000,000.50', 'too-big'],
])('%s is refused as %s', (text, code) => {
  expect(readAnswer(text, 'en')).toEqual({ ok: false, code })
})
