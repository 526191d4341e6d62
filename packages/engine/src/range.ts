import { assertValid } from './assert'

/** The whole numbers from `min` to `max`, both ends included. */
export interface NumberRange {
  readonly min: number
  readonly max: number
}

export const countOf = ({ min, max }: NumberRange): number => max - min + 1

/** The middle, rounded down. */
export const middleOf = ({ min, max }: NumberRange): number => Math.floor((min + max) / 2)

export const contains = ({ min, max }: NumberRange, value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max

export const wholeNumberIn = ({ min, max }: NumberRange): string =>
  `a whole number from ${min} to ${max}`

export function assertWithin(range: NumberRange, name: string, value: unknown): void {
  assertValid(contains(range, value), name, value, wholeNumberIn(range))
}

/** Every range lies inside this one, so a count of numbers always fits in 32 bits. */
export const WIDEST: NumberRange = { min: -1e9, max: 1e9 }

export function assertRange({ min, max }: NumberRange): void {
  assertWithin(WIDEST, 'min', min)
  assertWithin({ min, max: WIDEST.max }, 'max', max)
}
