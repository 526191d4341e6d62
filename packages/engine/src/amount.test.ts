import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseWhole, writeAmount } from './index'

const USD = { currency: 'USD', decimals: 2 }
const EUR = { currency: 'EUR', decimals: 2 }
const GBP = { currency: 'GBP', decimals: 2 }
const KG = { unit: 'kilogram', decimals: 1 }
const GRAMS = { unit: 'kilogram', decimals: 3 }

it.each([
  [USD, 'en', ['12.99', '$12.99', '12.99$', '$ 12.99', 'usd 12.99', '12,99', '＄１２．９９'], 1299],
  [USD, 'en', ['13', '$13', '13.'], 1300],
  [USD, 'en', ['12.9'], 1290],
  [USD, 'en', ['.99', '$.99'], 99],
  [USD, 'en', ['19.99'], 1999],
  [USD, 'en', ['1,299', '$1,299.00'], 129900],
  [USD, 'en', ['-$5', '$-5', '-5$'], -500],
  [USD, 'en', ['12.9999'], 'not-whole'],
  [USD, 'en', ['12.990', '12.999'], 'ambiguous'],
  [USD, 'en', ['€12', '12 kg', '$', '1$2'], 'not-a-number'],
  [EUR, 'de', ['12,99', '12,99 €', '12.99', '12,99 Euro'], 1299],
  [EUR, 'de', ['1.299', '1.299,-'], 129900],
  [EUR, 'de', ['129,-', '129,–', '129,-- €', '€ 129,-', '129.-'], 12900],
  [{ currency: 'SEK' }, 'sv', ['129:-', '129,- kr'], 129],
  [GBP, 'en-GB', ['90p', '90 P', '£0.90'], 90],
  [USD, 'en', ['90¢', '90c', '90 cents'], 90],
  [USD, 'en', ['90p', '1.5c', ',-'], 'not-a-number'],
  [GBP, 'en-GB', ['90c', '£90p'], 'not-a-number'],
  [EUR, 'de', ['1,299'], 'ambiguous'],
  [KG, 'en', ['2.5', '2.5kg', '2.5 KG', '2.5 kilograms'], 25],
  [KG, 'en', ['2.5 g', '2.5 km'], 'not-a-number'],
  [GRAMS, 'en', ['1.250', '1.250 kg', 'kg 1.250', '1.25'], 1250],
  [GRAMS, 'en', ['1,250'], 'ambiguous'],
  [{ grouping: false }, 'en', ['1969', '1,969'], 1969],
])('as %j in %s, %j gives %j', (amount, locale, texts, result) => {
  const expected =
    typeof result === 'number' ? { ok: true, value: result } : { ok: false, code: result }
  for (const text of texts) expect(parseWhole(text, locale, amount), text).toEqual(expected)
})

it.each([
  [1299, 'en', USD, '$12.99'],
  [129900, 'de', EUR, '1.299,00\u00a0€'],
  [1969, 'en', { grouping: false }, '1969'],
  [2, 'ar-u-nu-latn', { unit: 'meter' }, '2 متر'],
])('%i in %s as %j is written %s', (value, locale, amount, text) => {
  expect(writeAmount(value, locale, amount)).toBe(text)
})

const LOCALES =
  `en en-IN en-ZA de de-AT de-CH fr fr-CH es es-MX pt-BR pt-CV kea nl fy sv da pl ru tr
  el he ar ar-EG ar-MA fa ur hi bn mr ne my th ja zh ko vi sw am si`.split(/\s+/)

it('what an amount prints has digits and reads back, in any locale, currency and unit', () => {
  const kind = fc.oneof(
    fc.record({ currency: fc.constantFrom('CVE', ...Intl.supportedValuesOf('currency')) }),
    fc.record({ unit: fc.constantFrom('kilometer-per-hour', ...Intl.supportedValuesOf('unit')) }),
    fc.record({ grouping: fc.boolean() }),
  )
  const value = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -1e9, max: 1e9 }))
  fc.assert(
    fc.property(
      fc.constantFrom(...LOCALES),
      kind,
      fc.nat(3),
      value,
      (locale, kind, decimals, value) => {
        const amount = { ...kind, decimals }
        const text = writeAmount(value, locale, amount)
        expect(text).toMatch(/\p{Nd}/u)
        expect(parseWhole(text, locale, amount), text).toEqual({ ok: true, value })
      },
    ),
    {
      numRuns: 500,
      examples: [['pt-CV', { currency: 'CVE' }, 2, 1299]],
    },
  )
})
