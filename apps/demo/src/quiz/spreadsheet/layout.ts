import { columnNamed, isTotalName, type Column } from './headings'
import type { Row, Table } from './read-table'

/** Where things are in a table. */
export interface Layout {
  /** The row that holds the headings or, if there are none, the one that could. */
  readonly top: Row
  readonly hasHeadings: boolean
  /** Each column's index. */
  readonly columns: Readonly<Partial<Record<Column, number>>>
}

/** The columns of a table with no headings. */
export const FIRST_TWO = { question: 0, answer: 1 }

// Headings are looked for this far down, below a title and its notes.
const TOP_ROWS = 20

const filledCount = ({ cells }: Row): number => cells.filter(Boolean).length

function columnsIn({ cells }: Row): Layout['columns'] {
  const columns: Partial<Record<Column, number>> = {}
  for (const [index, cell] of cells.entries()) {
    const column = columnNamed(cell)
    if (column) columns[column] ??= index
  }
  return columns
}

/** A question has a number, a question mark or a spreadsheet's error, such as `#REF!`. */
const looksLikeQuestion = ({ cells }: Row): boolean =>
  cells.some((cell) => /[\p{Nd}?\u061f]|^#\p{L}/u.test(cell))

/** Finds the headings and what each column holds. Columns with unknown headings are left out. */
export function findLayout({ rows }: Table): Layout {
  const topRows = rows.slice(0, TOP_ROWS)
  const named = topRows.find((row) => Object.keys(columnsIn(row)).length > 1)
  if (named) return { top: named, hasHeadings: true, columns: columnsIn(named) }

  const top = topRows.find((row) => filledCount(row) > 1) ?? rows[0]!
  const columns = columnsIn(top)
  const hasUnknownHeadings = filledCount(top) > 1 && rows.length > 1 && !looksLikeQuestion(top)
  const hasHeadings = hasUnknownHeadings || (columns.question ?? columns.answer) !== undefined
  return { top, hasHeadings, columns: hasHeadings ? columns : FIRST_TWO }
}

/** The rows that hold questions: all that are below the headings. */
export const bodyOf = ({ rows }: Table, { top, hasHeadings }: Layout): readonly Row[] =>
  hasHeadings ? rows.filter(({ number }) => number > top.number) : rows

/** Whether a row is a title above a table with no headings, a line such as `-----`, or a total. */
export function isAside({ number, cells }: Row, { top, columns }: Layout): boolean {
  const text = cells[columns.question ?? -1]
  if (!text || /[?\u061f\uff1f]/.test(text)) return false
  const isLine = !/[\p{L}\p{N}\p{So}]/u.test(cells.join(''))
  return number < top.number || isLine || isTotalName(text)
}

/** The indexes of the columns that hold anything. */
export function filledColumns(rows: readonly Row[]): number[] {
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : [])))
  return [...new Set(filled)].sort((a, b) => a - b)
}
