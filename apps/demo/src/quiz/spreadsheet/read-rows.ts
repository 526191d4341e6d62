import { parseAnswer, type DecimalMark, type Question } from 'react-guess-game/engine'
import { findDecimalMark } from './decimal-mark'
import { COLUMNS, languagesOf, optionNamed } from './headings'
import { bodyOf, findLayout, isAside, namesAnswers, optionColumns, type Layout } from './layout'
import { hasWordsAfter, isNumber, QUESTION_MARK, splitLine } from './plain-list'
import type { Cells, Fault } from './read-question'
import { readingsOf, withoutRepeats, type Notation } from './readings'
import type { Row, Table } from './table'

/** A row with each way to read it, the likeliest first. */
export interface GoodRow {
  readonly number: number
  readonly readings: readonly Question[]
}

/** A row that is left out, with the cell that could not be read. */
export type FaultyRow = { readonly number: number; readonly cell: string } & Fault

export type ReadRow = GoodRow | FaultyRow

export interface ReadSheet {
  readonly rows: readonly ReadRow[]
  readonly decimalMark: DecimalMark
  /** Whether any number, such as `1,250`, would read differently with the other mark. */
  readonly markMatters: boolean
}

const SAMPLE_ROWS = 100
const TWO_READINGS = /(^|[^\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)/

/** The language of the headings in the browser's region, then the browser's own, and then English. */
function localesOf({ top, hasHeadings }: Layout, locale: string): string[] {
  const { language, region } = new Intl.Locale(locale).maximize()
  const named = hasHeadings ? languagesOf(top.cells) : []
  const first = named.includes(language) ? language : (named[0] ?? language)
  const languages = new Set([first, language, 'en'])
  return [...languages].map((code) => (code === language ? locale : `${code}-${region}`))
}

/** The kg of a heading such as "Answer (kg)". Any other remark is no unit. */
function unitInHeading({ top, hasHeadings, columns }: Layout, locale: string): string {
  const heading = hasHeadings ? (top.cells[columns.answer ?? -1] ?? '') : ''
  const unit = /\s[([](.+)[)\]]$/.exec(heading)?.[1] ?? ''
  const read = parseAnswer('1', { unit, locale })
  return read.ok && !read.numbers.amount?.suffix ? unit : ''
}

function cellsOf(row: Row, { columns }: Layout, usualUnit: string): Cells {
  const entries = COLUMNS.map((column) => [column, row.cells[columns[column] ?? -1] ?? ''])
  const cells = Object.fromEntries(entries) as Cells
  // An answer that was left in its question's cell would be shown to the players.
  const split = !cells.answer && QUESTION_MARK.test(cells.question) && splitLine(cells.question)
  const [question, answer] = split && isNumber(split[1]) ? split : [cells.question, cells.answer]
  return { ...cells, question, answer, unit: cells.unit || usualUnit }
}

/** Typed without quotation marks, 1,250 is two cells, and would be read as 1 or as 250. */
function hasCutNumber(
  { cells }: Row,
  { top, hasHeadings, columns }: Layout,
  text: string,
): boolean {
  if (hasHeadings) return cells.slice(top.cells.length).some(Boolean)
  const { question = -1, answer = -1 } = columns
  const isCutAfter = (index: number): boolean => {
    const [left = '', right = ''] = [cells[index], cells[index + 1]]
    const couldJoin = /(^|\D)\d{1,3}$/.test(left) && /^\d{1,3}(\D|$)/.test(right)
    return couldJoin && text.includes(`${left},${right}`)
  }
  const isLast = !cells.slice(answer + 2).some(isNumber)
  return (
    isCutAfter(question) || (isCutAfter(answer) && (isLast || /^\d{3}$/.test(cells[answer + 1]!)))
  )
}

/** What a template's "Correct answer" can mean: the choice with that number or letter, or the choice itself. */
function answersAmong(options: string[], correct: string, areAllPlaces: boolean): string[] {
  if (!correct || !options.some(Boolean)) return [correct]
  const byPlace = options[optionNamed(correct) ?? -1]
  const byValue = options.find((option) => option.toLowerCase() === correct.toLowerCase())
  // "1,2" names two choices, and is not 1.2.
  if (!byPlace && !byValue) return /^[1-8](\s*[,;]\s*[1-8])*$|^\D*$/.test(correct) ? [] : [correct]
  return (areAllPlaces ? [byPlace, byValue] : [byValue, byPlace]).flatMap((cell) => cell || [])
}

/** Reads each row below the headings. One that cannot be read does not stop the others. */
export function readRows(
  table: Table,
  layout: Layout,
  locale: string,
  chosenMark?: DecimalMark,
): ReadSheet {
  const body = bodyOf(table, layout)
  const { answer = -1, lowest, highest, zeroAt } = layout.columns
  const options = optionColumns(layout)
  const typedNumbers = body.flatMap(({ cells, numberCells }) =>
    [answer, lowest, highest, zeroAt, ...options].flatMap((index = -1) =>
      numberCells?.includes(index) ? [] : (cells[index] ?? []),
    ),
  )
  const locales = localesOf(layout, locale)
  const decimalMark = chosenMark ?? findDecimalMark(typedNumbers, locales[0]!)
  const notation: Notation = { locales, decimalMark }
  const usualUnit = unitInHeading(layout, locales[0]!)
  const areAllPlaces = body.every(({ cells }) => optionNamed(cells[answer] || '1') !== undefined)
  const seen = new Set<string>()

  function readRow(row: Row): ReadRow {
    const { number } = row
    if (table.commaText && hasCutNumber(row, layout, table.commaText)) {
      return { number, code: 'split-cell', column: 'question', cell: row.cells.join(',') }
    }
    const cells = cellsOf(row, layout, usualUnit)
    const faulty = (fault: Fault, given = cells): FaultyRow => ({
      number,
      ...fault,
      cell: given[fault.column],
    })
    if (isAside(row, layout, table)) return faulty({ code: 'not-a-question', column: 'question' })
    // Below headings, an empty cell says that the answer comes later.
    if (!cells.answer && !layout.hasHeadings && hasWordsAfter(cells.question))
      return faulty({ code: 'words-after-question', column: 'question' })

    const choices = options.map((index) => row.cells[index] ?? '')
    const [first, second] = answersAmong(choices, cells.answer, areAllPlaces)
    if (first === undefined) return faulty({ code: 'no-such-option', column: 'answer' })
    const readings = readingsOf({ ...cells, answer: first }, notation)
    if ('code' in readings) return faulty(readings, { ...cells, answer: first })

    const key = JSON.stringify(readings[0])
    if (seen.has(key)) return faulty({ code: 'repeated', column: 'question' })
    seen.add(key)
    const others = second ? readingsOf({ ...cells, answer: second }, notation) : []
    const all = 'code' in others ? readings : withoutRepeats([...readings, ...others])
    return { number, readings: all }
  }

  const markMatters = typedNumbers.some((cell) => TWO_READINGS.test(cell))
  return { rows: body.map(readRow), decimalMark, markMatters }
}

export const isGood = (row: ReadRow): row is GoodRow => 'readings' in row

export const hasAnswer = (row: ReadRow): boolean =>
  isGood(row) && row.readings[0]!.secret !== undefined

/** Whether a table is worth showing before another: it has a question with its answer, or headings for them. */
export function holdsQuestions(table: Table, locale: string): boolean {
  const start = { ...table, rows: table.rows.slice(0, SAMPLE_ROWS) }
  const layout = findLayout(start)
  return namesAnswers(layout) || readRows(start, layout, locale).rows.some(hasAnswer)
}
