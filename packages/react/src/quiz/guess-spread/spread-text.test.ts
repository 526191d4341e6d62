import { expect, it } from 'vitest'
import { tickWriter } from './spread-text'

const spread = { first: 0, step: 1e7, columns: Array(20).fill(0) }
const format = (value, options) => value.toLocaleString('en-GB', options)

it.each([
  [{ unit: 'kilometer' }, /^150 million$/],
  [{ suffix: 'steps' }, /^150 million$/],
  [{ currency: 'GBP' }, /^150m$/i],
])('with the amount %j, a tick is %s', (amount, text) => {
  expect(tickWriter(spread, { amount, format })(150e6)).toMatch(text)
})
