/** The sign that stands before the decimals where a number such as `1,250` has two readings. */
export type DecimalMark = '.' | ','

/** The decimal mark that people use in a locale. */
export const decimalMarkOf = (locale: string): DecimalMark =>
  (0.5).toLocaleString(locale).includes(',') ? ',' : '.'

/** A typed number as it is written with the other decimal mark: `2,000.5` becomes `2.000,5`. */
export const swapMarks = (text: string): string =>
  text.replace(/[.,](?=\p{Nd})/gu, (mark) => (mark === '.' ? ',' : '.'))
