// Reads a question's numbers, whether they are cells of a spreadsheet or fields of the maker.
import type { Question } from 'react-guess-game/engine'
import type { DecimalMark } from '../../puzzle/decimal-mark'
import { joinUnits, readUnit, type Unit } from './read-unit'
import { amountFor, LARGEST, readWritten, tidy, wholeIn } from './read-written'
import type { AnswerCode, Written } from './read-written'

/** How numbers are read. */
export interface Reading {
  readonly locale: string
  readonly decimalMark: DecimalMark
}

type Numbers = Pick<Question, 'secret' | 'min' | 'max' | 'amount'>

const NUMBER_FIELDS = { answer: 'secret', lowest: 'min', highest: 'max' } as const
type NumberColumn = keyof typeof NUMBER_FIELDS
type Given = Written & { column: NumberColumn }

/** The cell that could not be read, and why. */
export interface NumbersFault {
  readonly code: AnswerCode | 'not-a-unit' | 'other-unit'
  readonly column: NumberColumn | 'unit'
}

/** A cell that has two readings, with the one that was taken. */
export interface Ambiguous {
  readonly column: NumberColumn
  readonly cell: string
  readonly value: number
}

const NO_NUMBER = { value: 0, decimals: 0, isGrouped: true, isAmbiguous: false, unit: {} }

const isWhole = ({ value, decimals }: Written): boolean => value % 10 ** decimals === 0

/** Beside 1969, "year" in the unit's column means a date, and not 1,969 years. */
const isDate = ({ unit }: Unit, written: Written): boolean => {
  const year = written.value / 10 ** written.decimals
  return unit === 'year' && isWhole(written) && !written.isGrouped && year >= 1000 && year <= 2200
}

/** A column that is set to show decimals writes 1969 as 1969.00. With a unit, 2.0 may be meant. */
const withoutZeros = (written: Given): Given => ({
  ...written,
  value: written.value / 10 ** written.decimals,
  decimals: 0,
})

/** The answer and the bounds, in one unit and with the most decimals that any of them has. */
export function readNumbers(
  cellOf: (column: NumberColumn | 'unit') => string,
  { locale, decimalMark }: Reading,
  leastDecimals = 0,
): NumbersFault | { numbers: Numbers; ambiguous: readonly Ambiguous[] } {
  let given: Given[] = []
  let unit: Unit | null = {}
  for (const column of Object.keys(NUMBER_FIELDS) as NumberColumn[]) {
    if (!tidy(cellOf(column))) continue
    const written = readWritten(cellOf(column), locale, decimalMark)
    if (typeof written === 'string') return { code: written, column }
    unit = joinUnits(unit, written.unit)
    if (!unit) return { code: 'other-unit', column }
    given.push({ ...written, column })
  }

  const named = readUnit(tidy(cellOf('unit')), locale)
  if (!named) return { code: 'not-a-unit', column: 'unit' }
  if (!isDate(named, given[0] ?? NO_NUMBER)) unit = joinUnits(unit, named)
  if (!unit) return { code: 'other-unit', column: 'unit' }

  if (Object.keys(unit).length === 0 && given.every(isWhole)) given = given.map(withoutZeros)
  const first = given[0] ?? NO_NUMBER
  const decimals = Math.max(leastDecimals, ...given.map((written) => written.decimals))
  const value = first.value * 10 ** (decimals - first.decimals)
  const amount = amountFor({ ...first, value, decimals, unit })
  const tooBig = given.find((written) => Math.abs(wholeIn(written, amount)) > LARGEST)
  if (tooBig) return { code: 'too-big', column: tooBig.column }

  const fields = given.map((written) => [NUMBER_FIELDS[written.column], wholeIn(written, amount)])
  const ambiguous = given
    .filter(({ isAmbiguous }) => isAmbiguous)
    .map(({ column, ...read }) => ({
      column,
      cell: cellOf(column),
      value: read.value / 10 ** read.decimals,
    }))
  return { numbers: { ...Object.fromEntries(fields), ...(amount && { amount }) }, ambiguous }
}
