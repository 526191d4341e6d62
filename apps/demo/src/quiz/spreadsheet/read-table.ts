import Papa from 'papaparse'
import { columnNamed } from './headings'
import { tidy } from '../numbers/read-written'
import { MOST_BYTES, type FileCode } from './read-file'

/** A row that is not empty. Its number is the one that the spreadsheet shows. */
export interface Row {
  readonly number: number
  readonly cells: readonly string[]
}

/** Text, divided into cells. */
export interface Table {
  readonly rows: readonly Row[]
  readonly delimiter: string
}

/** Why text is no table. `row` is where a quotation mark was left open. */
export interface TableProblem {
  readonly code: FileCode | 'open-quote'
  readonly row?: number
}

// In order of preference: a comma is the likeliest to be part of a cell.
const DELIMITERS = ['\t', ';', ',']
const SAMPLE_ROWS = 100
const EXCEL_DELIMITER_LINE = /^"?sep=(.)"?[,;\t]*\n/i
const OTHER_FORMAT = /^\s*(%PDF|\{\s*["\\]|\[\s*[[{"]|<(!doctype|\?xml|html|table))/i
// eslint-disable-next-line no-control-regex -- these are what text in another encoding leaves
const GARBLED = /[\u0000-\u0008\ufffd]/

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  const parsed = Papa.parse<string[]>(text, { delimiter, preview })
  // A copied cell may start with a quotation mark that is only text. Fast mode reads it so.
  return delimiter === '\t' && parsed.errors.length > 0
    ? Papa.parse<string[]>(text, { delimiter, preview, fastMode: true })
    : parsed
}

/** Papa Parse's own guess is misled by decimal commas and by a title, so each delimiter is tried. */
function chooseDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const divided = parse(text, delimiter, SAMPLE_ROWS).data.filter((cells) => cells.length > 1)
    const hasHeadings = divided.some((cells) => cells.filter(columnNamed).length > 1)
    return divided.length + (hasHeadings ? SAMPLE_ROWS : 0)
  })
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!
}

/** Divides pasted cells, or a CSV file's text, into rows. */
export function readTable(given: string): Table | TableProblem {
  if (given.length > MOST_BYTES) return { code: 'too-large' }
  if (GARBLED.test(given)) return { code: 'not-utf8' }
  if (OTHER_FORMAT.test(given)) return { code: 'wrong-file' }

  // Papa Parse takes one kind of line end for the whole text.
  const whole = given.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n')
  const text = whole.replace(EXCEL_DELIMITER_LINE, '')
  const delimiter = EXCEL_DELIMITER_LINE.exec(whole)?.[1] ?? chooseDelimiter(text)
  const { data, errors } = parse(text, delimiter)
  // An open quotation mark swallows the rows after it, so they cannot be kept.
  if (errors[0]) return { code: 'open-quote', row: (errors[0].row ?? 0) + 1 }

  const rows = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(tidy))
  return rows.length > 0 ? { rows, delimiter } : { code: 'empty' }
}
