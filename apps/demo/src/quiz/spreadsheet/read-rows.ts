import { checkQuiz, type Question } from 'react-guess-game/engine'
import { isPictureAddress } from '../../puzzle/picture-address'
import {
  readNumbers,
  type Ambiguous,
  type NumbersFault,
  type Reading,
} from '../numbers/read-numbers'
import { LARGEST, tidy } from '../numbers/read-written'
import type { Column } from './headings'
import { bodyOf, isAside, type Layout } from './layout'
import type { Row, Table } from './read-table'

/** Why a row cannot be used. */
export type RowCode =
  | NumbersFault['code']
  | 'no-question'
  | 'not-a-question'
  | 'long-question'
  | 'long-explanation'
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
  readonly ambiguous: readonly Ambiguous[]
}

/** A row as it was understood, or the cell that could not be read. */
export type ReadRow = { readonly number: number } & (Understood | (Fault & { cell: string }))

type CellOf = (column: Column) => string

// What `checkQuiz` can still find once the cells are read.
const FAULTS: Record<string, Fault> = {
  question: { code: 'long-question', column: 'question' },
  explanation: { code: 'long-explanation', column: 'explanation' },
  secret: { code: 'outside-bounds', column: 'answer' },
  min: { code: 'bounds-reversed', column: 'lowest' },
  max: { code: 'bounds-reversed', column: 'highest' },
}

const ASIDE: Fault = { code: 'not-a-question', column: 'question' }

function readQuestion(cellOf: CellOf, reading: Reading): Understood | Fault {
  if (!tidy(cellOf('question'))) return { code: 'no-question', column: 'question' }
  const read = readNumbers(cellOf, reading)
  if ('code' in read) return read
  const [explanation, src] = [cellOf('explanation'), cellOf('picture')]
  if (src && !isPictureAddress(src)) return { code: 'not-a-picture', column: 'picture' }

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
