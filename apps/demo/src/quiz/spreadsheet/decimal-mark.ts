import type { DecimalMark } from 'react-guess-game/engine'

const DIGITS = /\d[\d.,]*\d/
// A date such as 14.03.2020 shows no mark.
const SHOWS_POINT = /^(\d{1,3}(,\d{2,3})+,\d{3}|[\d,]+\.(\d\d?|\d{4,})|(0|\d{4,}|\d+,[\d,]+)\.\d+)$/

const withMarksSwapped = (digits: string): string =>
  digits.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'))

/** The mark that most of these cells show, as `38,5` and `8.700.000` show a comma, or else the locale's. */
export function findDecimalMark(cells: readonly string[], locale: string): DecimalMark {
  const numbers = cells.map((cell) => DIGITS.exec(cell)?.[0] ?? '')
  const points = numbers.filter((digits) => SHOWS_POINT.test(digits)).length
  const commas = numbers.filter((digits) => SHOWS_POINT.test(withMarksSwapped(digits))).length
  if (points !== commas) return points > commas ? '.' : ','
  return (0.5).toLocaleString(locale).includes(',') ? ',' : '.'
}
