import type { Amount } from '../amount'
import { keyOf, keysOf } from './words'

const INCH = 0.0254
const POUND = 453.59237
/** `Intl`'s gallon is that of the United States. */
const GALLON = 3.785411784
const DAY = 86_400

/**
 * Length, mass, volume and time, each by the size of its units. Where two share a name, as m is short
 * for a minute and a month, the first wins.
 */
export const KINDS: readonly Readonly<Record<string, number>>[] = [
  {
    meter: 1,
    kilometer: 1000,
    centimeter: 0.01,
    millimeter: 0.001,
    inch: INCH,
    foot: 12 * INCH,
    yard: 36 * INCH,
    mile: 63_360 * INCH,
  },
  { gram: 1, kilogram: 1000, ounce: POUND / 16, pound: POUND, stone: 14 * POUND },
  { liter: 1, milliliter: 0.001, gallon: GALLON, 'fluid-ounce': GALLON / 128 },
  {
    second: 1,
    millisecond: 0.001,
    minute: 60,
    hour: 3600,
    day: DAY,
    week: 7 * DAY,
    month: (365 * DAY) / 12,
    year: 365 * DAY,
  },
]

/** Masses that people write and `Intl` has no name for, in grams. */
const OTHER_MASSES = new Map([
  ['kilo', 1000],
  ['tonne', 1e6],
  ['t', 1e6],
])

/** How many of the amount's unit make one of the unit of the same kind with this name, if there is one. */
export function factorOf(
  name: string,
  { unit, suffix = '' }: Amount,
  locale: string,
): number | undefined {
  const sizes = KINDS.find((kind) => kind[unit ?? 'gram']) ?? {}
  const key = keyOf(name)
  const named = Object.keys(sizes).find((each) => keysOf({ unit: each }, locale).includes(key))
  const size = named ? sizes[named] : sizes.gram && OTHER_MASSES.get(key)
  const ownSize = unit ? sizes[unit] : OTHER_MASSES.get(keyOf(suffix))
  return size && ownSize && size / ownSize
}
