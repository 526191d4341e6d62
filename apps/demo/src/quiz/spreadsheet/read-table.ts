import Papa from 'papaparse'
import { columnNamed } from './headings'
import { isNumber, readList } from './plain-list'
import { MOST_TEXT_BYTES, trimCell, type Row, type Table, type TableProblem } from './table'

/** Stands for no delimiter: each line is one cell. */
const LINES = '\n'
// In order of preference: a comma is the likeliest to be part of a cell.
const DELIMITERS = ['\t', ';', '|', LINES, ',']
const SAMPLE_ROWS = 100
const EXCEL_DELIMITER_LINE = /^"?sep=(.)"?[,;\t]*\n/i
const OTHER_FORMAT = /^\s*(%PDF|\{\s*["\\]|\[\s*[[{"]|<(!doctype|\?xml|html|table))/i
// eslint-disable-next-line no-control-regex -- these are what text in another encoding leaves
const GARBLED = /[\u0000-\u0008\ufffd]/

/** A Markdown table's cells, without the edges of its rows, its bold type or the line below its headings. */
const withoutMarkdown = (text: string): string =>
  text.replace(/^[ |:-]+$|^ *\||\| *$|\*\*/gm, '').replace(/\| +"/g, '|"')

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  const parsed = Papa.parse<string[]>(text, { delimiter, preview })
  // A copied or typed cell may start with a quotation mark that is only text. Fast mode reads it so.
  return '\t|'.includes(delimiter) && parsed.errors.length > 0
    ? Papa.parse<string[]>(text, { delimiter, preview, fastMode: true })
    : parsed
}

const rowsOf = (data: string[][]): Row[] =>
  data
    .map((cells, index) => ({ number: index + 1, cells: cells.map(trimCell) }))
    .filter(({ cells }) => cells.some(Boolean))

function divide(text: string, delimiter: string, preview = 0): Table & { openQuoteRow?: number } {
  if (delimiter === LINES) {
    const lines = text.split('\n', preview || undefined).map((line) => [line])
    return { rows: readList(rowsOf(lines)), isList: true }
  }
  const { data, errors } = parse(
    delimiter === '|' ? withoutMarkdown(text) : text,
    delimiter,
    preview,
  )
  return {
    rows: rowsOf(data),
    ...(delimiter === ',' && { commaText: text }),
    ...(errors[0] && { openQuoteRow: (errors[0].row ?? 0) + 1 }),
  }
}

/** How much a row looks like headings, or like a question with its answer. */
function scoreOf({ cells }: Row): number {
  if (cells.filter(columnNamed).length > 1) return 10 * SAMPLE_ROWS
  if (cells.length < 2) return 0
  // Such as the two halves of "a week? 10,080".
  const isCutNumber = cells.some(
    (cell, index) => /\d$/.test(cells[index - 1] ?? '') && /^\d/.test(cell),
  )
  if (!cells.some(isNumber)) return 1
  return isCutNumber ? 2 : 4
}

/** Papa Parse's own guess is misled by decimal commas and by a title, so each delimiter is tried. */
function chooseDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) =>
    divide(text, delimiter, SAMPLE_ROWS).rows.reduce((sum, row) => sum + scoreOf(row), 0),
  )
  const best = Math.max(...scores)
  return best ? DELIMITERS[scores.indexOf(best)]! : LINES
}

/** Divides pasted cells, a list or a CSV file's text into rows. */
export function readTable(given: string): Table | TableProblem {
  if (given.length > MOST_TEXT_BYTES) return { code: 'too-large' }
  if (GARBLED.test(given)) return { code: 'not-utf8' }
  if (OTHER_FORMAT.test(given)) return { code: 'wrong-file' }

  // Papa Parse takes one kind of line end for the whole text.
  const whole = given.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n')
  const text = whole.replace(EXCEL_DELIMITER_LINE, '')
  if (!/[^\s,;|"]/.test(text)) return { code: 'empty' }
  const delimiter = EXCEL_DELIMITER_LINE.exec(whole)?.[1] ?? chooseDelimiter(text)
  const { openQuoteRow, ...table } = divide(text, delimiter)
  // An open quotation mark swallows the rows after it, so they cannot be kept.
  if (openQuoteRow) return { code: 'open-quote', row: openQuoteRow }
  return table.rows.length > 0 ? table : { code: 'empty' }
}
