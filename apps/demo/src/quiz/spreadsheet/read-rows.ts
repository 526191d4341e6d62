import { checkQuiz, type Question } from 'react-guess-game/engine'
import type { DecimalMark } from '../../puzzle/decimal-mark'
import type { Column } from './headings'
import { bodyOf, isAside, type Layout } from './layout'
import { amountFor, LARGEST, readWritten, tidy, wholeIn } from './read-answer'
import type { AnswerCode, Written } from './read-answer'
import type { Row, Table } from './read-table'
import { joinUnits, readUnit, type Unit } from './read-unit'

/** Why a row cannot be used. */
export type RowCode =
  | AnswerCode
  | 'no-question'
  | 'not-a-question'
  | 'long-question'
  | 'long-explanation'
  | 'not-a-unit'
  | 'other-unit'
  | 'not-a-picture'
  | 'bounds-reversed'
  | 'outside-bounds'
  | 'split-cell'

interface Fault {
  readonly code: RowCode
  readonly column: Column
}

interface Understood {
  readonly question: Question
  /** The cells that have two readings, each with the one that was taken. */
  readonly ambiguous: readonly { column: Column; cell: string; value: number }[]
}

/** A row as it was understood, or the cell that could not be read. */
export type ReadRow = { readonly number: number } & (Understood | (Fault & { cell: string }))

/** How numbers are read. */
export interface Reading {
  readonly locale: string
  readonly decimalMark: DecimalMark
}

type CellOf = (column: Column) => string
type Numbers = Pick<Question, 'secret' | 'min' | 'max' | 'amount'>

const NUMBER_FIELDS = { answer: 'secret', lowest: 'min', highest: 'max' } as const
type NumberColumn = keyof typeof NUMBER_FIELDS
type Given = Written & { column: NumberColumn }

// What `checkQuiz` can still find once the cells are read.
const FAULTS: Record<string, Fault> = {
  question: { code: 'long-question', column: 'question' },
  explanation: { code: 'long-explanation', column: 'explanation' },
  secret: { code: 'outside-bounds', column: 'answer' },
  min: { code: 'bounds-reversed', column: 'lowest' },
  max: { code: 'bounds-reversed', column: 'highest' },
}

const ASIDE: Fault = { code: 'not-a-question', column: 'question' }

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
  cellOf: CellOf,
  { locale, decimalMark }: Reading,
  leastDecimals = 0,
): Fault | { numbers: Numbers; ambiguous: Understood['ambiguous'] } {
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

function isHttps(address: string): boolean {
  try {
    return new URL(address).protocol === 'https:'
  } catch {
    return false
  }
}

function readQuestion(cellOf: CellOf, reading: Reading): Understood | Fault {
  if (!tidy(cellOf('question'))) return { code: 'no-question', column: 'question' }
  const read = readNumbers(cellOf, reading)
  if ('code' in read) return read
  const [explanation, src] = [cellOf('explanation'), cellOf('picture')]
  if (src && !isHttps(src)) return { code: 'not-a-picture', column: 'picture' }

  const question: Question = {
    question: cellOf('question').replace(/\s*\n\s*/g, ' '),
    ...read.numbers,
    ...(explanation && { explanation }),
    ...(src && { picture: { src, alt: '' } }),
  }
  // A negative answer needs a lowest guess, which the maker asks for.
  const fault = checkQuiz({ questions: [{ min: -LARGEST, ...question }] })
  if (!fault) return { question, ambiguous: read.ambiguous }
  return FAULTS[fault.field.split('.')[2]!] ?? { code: 'not-a-unit', column: 'unit' }
}

/** How many cells a row should have: as many as the headings, or else as most rows have. */
function usualWidth(rows: readonly Row[], { top, hasHeadings }: Layout): number {
  if (hasHeadings) return top.cells.length
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b)
  return Math.max(2, widths[Math.floor((widths.length - 1) / 2)] ?? 0)
}

/** Reads each row below the headings. One that cannot be read does not stop the others. */
export function readRows(table: Table, layout: Layout, reading: Reading): ReadRow[] {
  const rows = bodyOf(table, layout)
  const width = usualWidth(rows, layout)
  return rows.map((row) => {
    const { number, cells } = row
    // Typed without quotation marks, 1,250 is two cells, and would be read as 1.
    if (table.delimiter === ',' && cells.slice(width).some(Boolean)) {
      return { number, code: 'split-cell', column: 'question', cell: cells.join(',') }
    }
    const cellOf: CellOf = (column) => cells[layout.columns[column] ?? -1] ?? ''
    const read = isAside(row, layout) ? ASIDE : readQuestion(cellOf, reading)
    return 'code' in read ? { number, ...read, cell: cellOf(read.column) } : { number, ...read }
  })
}
