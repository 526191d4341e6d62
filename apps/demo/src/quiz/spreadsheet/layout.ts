import { columnNamed, isTotalName, optionNamed, type Column } from './headings'
import { isNumber, QUESTION_MARK } from './plain-list'
import { filledCount, type Row, type Table } from './table'

/** Where things are in a table. */
export interface Layout {
  /** The row that holds the headings or, if there are none, the one that could. */
  readonly top: Row
  readonly hasHeadings: boolean
  /** Each column's index. */
  readonly columns: Readonly<Partial<Record<Column, number>>>
}

// Headings are looked for this far down, below a title and its notes.
const TOP_ROWS = 20
const SAMPLE_ROWS = 100

function columnsIn({ cells }: Row): Layout['columns'] {
  const columns: Partial<Record<Column, number>> = {}
  for (const [index, cell] of cells.entries()) {
    const column = columnNamed(cell)
    if (column) columns[column] ??= index
  }
  return columns
}

const isHeadings = (row: Row): boolean => Object.keys(columnsIn(row)).length > 1

/** A question has a number, a question mark or a spreadsheet's error, such as `#REF!`. */
const looksLikeQuestion = ({ cells }: Row): boolean =>
  cells.some((cell) => /\p{Nd}|^#\p{L}/u.test(cell) || QUESTION_MARK.test(cell))

/** The indexes of the columns that hold anything. */
export function filledColumns(rows: readonly Row[]): number[] {
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : [])))
  return [...new Set(filled)].sort((a, b) => a - b)
}

/** The column with the most cells of a kind, and the first of several such. */
function fullest(
  rows: readonly Row[],
  indexes: number[],
  count: (cell: string) => number,
): number | undefined {
  const counts = indexes.map((index) =>
    rows.reduce((sum, { cells }) => sum + count(cells[index] ?? ''), 0),
  )
  return indexes[counts.indexOf(Math.max(1, ...counts))]
}

/** Whether a column counts 1, 2, 3, as the numbers of rows or of rounds do. */
export function isNumbering(rows: readonly Row[], index: number): boolean {
  const numbers = rows.map(({ cells }) => parseFloat(cells[index] ?? '')).filter(isFinite)
  const counts = (number: number, at: number): boolean =>
    number === 1 || [0, 1].includes(number - numbers[at - 1]!)
  return numbers.length > 0 && numbers.every(counts)
}

/** Finds the questions and the answers by what the cells hold, where no heading names them. */
export function guessColumns(body: readonly Row[]): Layout['columns'] {
  const rows = body.slice(0, SAMPLE_ROWS)
  const indexes = filledColumns(rows)
  const wide = rows.filter((row) => filledCount(row) > 1)
  const countWording = (cell: string): number =>
    QUESTION_MARK.test(cell) ? 3 : Number(/\p{L}/u.test(cell) && !isNumber(cell))
  const question = fullest(wide, indexes, countWording) ?? indexes[0] ?? 0
  const countNumber = (cell: string): number => Number(isNumber(cell))
  const after = indexes.filter((index) => index > question)
  const before = indexes.filter((index) => index < question && !isNumbering(rows, index))
  const answer = fullest(wide, after, countNumber) ?? fullest(wide, before, countNumber)
  return { question, answer: answer ?? question + 1 }
}

/** Finds the headings and what each column holds. Columns with unknown headings are left out. */
export function findLayout({ rows }: Table): Layout {
  const topRows = rows.slice(0, TOP_ROWS)
  const named = topRows.find(isHeadings)
  if (named) return { top: named, hasHeadings: true, columns: columnsIn(named) }

  const top = topRows.find((row) => filledCount(row) > 1) ?? rows[0]!
  const hasUnknownHeadings = filledCount(top) > 1 && rows.length > 1 && !looksLikeQuestion(top)
  const { question, answer } = columnsIn(top)
  const hasHeadings = hasUnknownHeadings || (question ?? answer) !== undefined
  const body = hasHeadings ? rows.filter(({ number }) => number > top.number) : rows
  return { top, hasHeadings, columns: guessColumns(body) }
}

/** The rows below the headings, but for those with neither a question nor an answer, such as a row's bare number. */
export function bodyOf({ rows }: Table, { top, hasHeadings, columns }: Layout): readonly Row[] {
  const { question, answer = -1 } = columns
  return rows
    .filter(({ number }) => !hasHeadings || number > top.number)
    .filter(({ cells }) => question === undefined || cells[question] || cells[answer])
}

/** The indexes of a multiple-choice template's choices, in their order. */
export function optionColumns({ top, hasHeadings, columns }: Layout): number[] {
  const options: number[] = []
  for (const [index, cell] of top.cells.entries()) {
    const isFree = hasHeadings && !Object.values(columns).includes(index)
    if (isFree && optionNamed(cell) === options.length) options.push(index)
  }
  return options.length > 1 ? options : []
}

/** Whether a row is a title, the headings once more, a line such as `-----`, or a total. */
export function isAside(row: Row, { top, columns }: Layout, { isList }: Table): boolean {
  const text = row.cells[columns.question ?? -1]
  if (!text || QUESTION_MARK.test(text)) return false
  const isLine = !/[\p{L}\p{N}\p{So}]/u.test(row.cells.join(''))
  const isTitle = row.number < top.number || (!!isList && filledCount(row) === 1)
  return isTitle || isLine || isTotalName(text) || isHeadings(row)
}

/** Whether a heading says where the answers go. Only then may they all be left for later. */
export const namesAnswers = ({ top, hasHeadings, columns }: Layout): boolean =>
  hasHeadings && columnNamed(top.cells[columns.answer ?? -1] ?? '') === 'answer'
