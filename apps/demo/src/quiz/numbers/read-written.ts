import { parseWhole, type Amount } from 'react-guess-game/engine'
import type { DecimalMark } from '../../puzzle/decimal-mark'
import { readUnit, type Unit } from './read-unit'

/** Why a cell is no number that a quiz can use. */
export type AnswerCode = 'not-a-number' | 'too-many-decimals' | 'too-big'

/** A number as it was written. */
export interface Written {
  /** Without its decimal mark: 1299 for 12.99. */
  readonly value: number
  readonly decimals: number
  readonly isGrouped: boolean
  readonly isAmbiguous: boolean
  readonly unit: Unit
}

/** The engine's limit for a secret or a bound. */
export const LARGEST = 1e9
const MOST_DECIMALS = 3
const LONGEST_CELL = 64

// A sign, a currency, a sign, digits with the marks between them, and a unit.
const PARTS =
  /^([+-]?) ?([^\p{Nd}+-]*?) ?([+-]?)([.,\u066b]?\p{Nd}+(?:[ '\u2019.,\u066b\u066c]\p{Nd}+)*) ?(.*)$/u
const FRACTION = /^(.*)([.,\u066b])(\p{Nd}+)$/u
const NOT_A_DIGIT = /\P{Nd}/u

/** Text with plain spaces, and without invisible marks of direction. */
export const tidy = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()

const isZero = (digits: string): boolean => {
  const read = parseWhole(digits)
  return read.ok && read.value === 0
}

function splitDecimals(
  number: string,
  decimalMark: DecimalMark,
): { whole: string; fraction: string[]; isAmbiguous: boolean } {
  const [, whole = '', mark, digits = ''] = FRACTION.exec(number) ?? []
  if (!mark || whole.includes(mark)) return { whole: number, fraction: [], isAmbiguous: false }
  const fraction = [...digits]
  const couldBeGroup = fraction.length === 3 && /^\p{Nd}{1,3}$/u.test(whole) && !isZero(whole)
  const isAmbiguous = couldBeGroup && mark !== '\u066b'
  if (isAmbiguous && mark !== decimalMark) return { whole: number, fraction: [], isAmbiguous }
  while (fraction.length > MOST_DECIMALS && isZero(fraction.at(-1)!)) fraction.pop()
  return { whole, fraction, isAmbiguous }
}

function unitAround(before: string, after: string, locale: string): Unit | null {
  const [first, last] = [readUnit(before, locale), readUnit(after, locale)]
  if (!first || !last) return null
  if (!before) return last
  if (first.unit === 'percent' && !after) return first
  if (!first.currency) return null
  if (!after) return first
  // After money, as in "£5m" or "$8 billion", a word is never a measure. "$5 CAD" names its dollar.
  return last.currency ? last : { ...first, suffix: last.suffix ?? after }
}

/** Reads a cell that is not empty. */
export function readWritten(
  text: string,
  locale: string,
  decimalMark: DecimalMark,
): Written | AnswerCode {
  const plain = tidy(text)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Dash}/gu, '-')
  const parts = plain.length <= LONGEST_CELL && PARTS.exec(plain)
  if (!parts) return 'not-a-number'
  const [, outerSign = '', before = '', innerSign = '', number = '', after = ''] = parts
  const unit = unitAround(before, after, locale)
  if (!unit) return 'not-a-number'

  const { whole, fraction, isAmbiguous } = splitDecimals(number, decimalMark)
  const groupMark = NOT_A_DIGIT.exec(whole)?.[0]
  // With spaces between the groups, `parseWhole` checks them and finds only one reading.
  const spaced = groupMark ? whole.replaceAll(groupMark, ' ') : whole || '0'
  if (/[^\p{Nd} ]/u.test(spaced) || !parseWhole(spaced).ok) return 'not-a-number'
  const read = parseWhole(outerSign + innerSign + spaced.replaceAll(' ', '') + fraction.join(''))
  if (!read.ok) return 'not-a-number'
  if (fraction.length > MOST_DECIMALS) return 'too-many-decimals'
  return { value: read.value, decimals: fraction.length, isGrouped: !!groupMark, isAmbiguous, unit }
}

/** The amount that shows a number as it was written. */
export function amountFor({ value, decimals, isGrouped, unit }: Written): Amount | undefined {
  const isBare = !decimals && Object.keys(unit).length === 0
  const isLong = Math.abs(value) >= 1000 * 10 ** decimals
  // Spreadsheets drop the last zero of 12.50.
  const shown = unit.currency && !unit.suffix && decimals === 1 ? 2 : decimals
  const amount: Amount = {
    ...unit,
    ...(shown > 0 && { decimals: shown as Amount['decimals'] }),
    ...(!isGrouped && (isBare || isLong) && { grouping: false }),
  }
  return Object.keys(amount).length > 0 ? amount : undefined
}

/** A written number as one of the game's whole numbers, for an amount with at least its decimals. */
export const wholeIn = ({ value, decimals }: Written, amount: Amount | undefined): number =>
  value * 10 ** ((amount?.decimals ?? 0) - decimals)
