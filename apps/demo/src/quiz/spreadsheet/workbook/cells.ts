// A workbook's cells become text, so that they are read just as a CSV file's are.

export interface NumberCell {
  readonly value: number
  /** As the spreadsheet shows it, such as `£12.99`, `2.35 kg` or `1.48E+08`. */
  readonly shown: string
  /** Whether 0.71 means 71%. */
  readonly isPercentage: boolean
  /** A code such as `USD`, which says more than the `$` that is shown. */
  readonly currency?: string | undefined
}

export interface Sheet {
  readonly name: string
  readonly rows: readonly { number: number; cells: readonly (string | NumberCell)[] }[]
}

/** Cells further to the right are not read. */
export const MOST_COLUMNS = 100
/** A sheet with more filled rows is refused. Many of them may hold only a row's number. */
export const MOST_SHEET_ROWS = 10_000

/** A fraction with more digits comes from a formula, as 0.30000000000000004 or 3.33333333333333 do. */
const MOST_TYPED_DIGITS = 12
const DIGITS_OF_FORMULA = 10

// The format 0.## shows a whole number with a bare point, as in "1969."
const AROUND_DIGITS = /^(\D*?)[.,]?(\d(?:[\d\s'\u2019,.]*\d)?)[.,]?(\D*)$/

/** How many decimals `digits` has, if it shows this value. A format may show millions, or a power of ten. */
const decimalsShown = (size: number, digits: string): number | undefined =>
  Array.from({ length: digits.length }, (_, count) => count).find(
    (count) => Math.abs(Number(digits.replace(/\D/g, '')) - size * 10 ** count) < 0.51,
  )

function withoutNoise(size: number, decimals: number | undefined): number {
  if (Number.isInteger(size) || size === Number(size.toPrecision(MOST_TYPED_DIGITS))) return size
  const rounded = size.toPrecision(Math.max(DIGITS_OF_FORMULA, size.toFixed().length))
  return Number(decimals ? Number(rounded).toFixed(decimals) : rounded)
}

/** The cell's own value with its format's sign or unit, written so that it has only one reading. */
export function writeNumberCell({ value, shown, isPercentage, currency }: NumberCell): string {
  const exact = Number((Math.abs(value) * (isPercentage ? 100 : 1)).toPrecision(15))
  const [, before = '', digits = '', after = ''] = AROUND_DIGITS.exec(shown) ?? []
  const decimals = decimalsShown(exact, digits)
  const size = withoutNoise(exact, decimals)

  // With its groups, 1,969 is no year.
  const useGrouping = /^\d{1,3}\D\d{3}/.test(digits) && size >= 1000
  const number = size
    .toLocaleString('en', { useGrouping, maximumFractionDigits: 15 })
    .replaceAll(',', ' ')
    .replace(/^[1-9]\d{0,2}\.\d{3}$/, '$&0')
  const signed = value < 0 ? `-${number}` : number
  if (isPercentage) return `${signed}%`
  if (currency) return `${currency} ${signed}`
  // Beside 1500000 that is shown as "£1.5m", the m must not count again.
  if (decimals === undefined) return (/\p{Sc}/u.exec(shown)?.[0] ?? '') + signed
  const withoutMinus = (words: string): string => words.replace(/[-\u2212()]/g, '')
  return (withoutMinus(before) + signed + withoutMinus(after)).trim()
}
