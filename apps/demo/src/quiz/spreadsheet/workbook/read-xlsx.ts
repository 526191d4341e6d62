import { formatValue, readXlsx, type CellValue } from 'hucre'
import { MOST_COLUMNS, MOST_SHEET_ROWS, type NumberCell, type Sheet } from './cells'

/** A format names a currency by its sign and its locale's number, as in `[$€-407]`. */
const CURRENCY = /\[\$([^\]-]*)-?([^\]]*)\]/g
const DOLLARS: Record<string, string> = {
  '409': 'USD',
  '1009': 'CAD',
  '1409': 'NZD',
  C09: 'AUD',
  '80A': 'MXN',
}

/** The last column that is read, to the last row that a sheet can have. */
const RANGE = 'A1:CV1048576'

function cellOf(value: CellValue, format = 'General'): string | NumberCell {
  // No reader takes this for a number, as it might "14.03".
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00.*/, '')
  if (typeof value !== 'number') return String(value ?? '')
  const [, sign, locale = ''] = [...format.matchAll(CURRENCY)][0] ?? []
  return {
    value,
    // hucre drops a sign that is given in brackets.
    shown: formatValue(value, format.replace(CURRENCY, '"$1"').replace(/General/i, '0.#########')),
    isPercentage: format.replace(/"[^"]*"|[\\_*]./g, '').includes('%'),
    currency: sign === '$' ? DOLLARS[locale.toUpperCase()] : undefined,
  }
}

/** Throws a `RangeError` for a sheet with too many rows. */
export async function readXlsxSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const { sheets } = await readXlsx(bytes, {
    readStyles: true,
    range: RANGE,
    sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
  })
  return sheets.map(({ name, rows, cells }) => {
    const filled = [...rows.keys()].filter((row) => rows[row]!.some((value) => value !== null))
    if (filled.length > MOST_SHEET_ROWS) throw new RangeError('Too many rows')
    return {
      name,
      rows: filled.map((row) => ({
        number: row + 1,
        cells: rows[row]!.slice(0, MOST_COLUMNS).map((value, column) =>
          cellOf(value, cells?.get(`${row},${column}`)?.style?.numFmt),
        ),
      })),
    }
  })
}
