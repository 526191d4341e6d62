import { expect, it } from 'vitest'
import { networkOf } from './address'

it.each([
  ['203.0.113.7', '203.0.113.7:50123'],
  ['203.0.113.7', '::ffff:203.0.113.7'],
  ['203.0.113.7', '[::FFFF:203.0.113.7]:443'],
  ['2001:db8:0:1::5', '2001:0DB8:0000:0001:aaaa:bbbb:cccc:dddd'],
  ['2001:db8::1', '[2001:db8::2]:50123'],
  ['fe80::1', 'fe80::2%eth0'],
])('%s and %s are one address', (one, other) => {
  expect(networkOf(other)).toBe(networkOf(one))
})

it.each([
  ['203.0.113.7', '203.0.113.8'],
  ['::ffff:203.0.113.7', '::ffff:203.0.113.8'],
  ['2001:db8:0:1::5', '2001:db8:0:2::5'],
  ['user:1', 'user:2'],
])('%s and %s are two', (one, other) => {
  expect(networkOf(other)).not.toBe(networkOf(one))
})
