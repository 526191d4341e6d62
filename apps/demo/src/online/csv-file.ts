import { stringify } from 'csv-stringify/browser/esm/sync'
import type { Amount } from 'react-guess-game/engine'
import { decimalMarkOf } from '../puzzle/decimal-mark'

/** A cell with no value is left empty. */
export type CsvCell = string | number | null | undefined

/** A spreadsheet adds up only bare numbers: Latin digits, with no currency, unit or grouping. */
export function numberCellWriter(
  locale: string,
  { decimals = 0 }: Amount = {},
): (value?: number | null) => string {
  const point = decimalMarkOf(locale)
  return (value = null) =>
    value === null ? '' : (value / 10 ** decimals).toFixed(decimals).replace('.', point)
}

/** Rows as a file that a spreadsheet in this locale opens as it is. */
export const csvFile = (rows: CsvCell[][], locale: string): string =>
  stringify(rows, {
    // Without it, Excel does not read the file as UTF-8.
    bom: true,
    // Where the comma is the decimal sign, spreadsheets expect semicolons between cells.
    delimiter: decimalMarkOf(locale) === ',' ? ';' : ',',
    record_delimiter: 'windows',
    quoted_match: /[,;\t\r\n]/,
  })
