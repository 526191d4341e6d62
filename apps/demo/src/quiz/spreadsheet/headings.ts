/** What a column can hold, in the order that the page lists them. */
export const COLUMNS = [
  'question',
  'answer',
  'lowest',
  'highest',
  'unit',
  'explanation',
  'picture',
] as const

/** What a column holds. */
export type Column = (typeof COLUMNS)[number]

/** For each column, the headings that a language has for it. The first is its name in the page. */
export type Headings = Record<Column, readonly [string, ...string[]]>

// Every language's headings are known, whichever the page is in. They load with this file.
const LANGUAGES = import.meta.glob<Headings>('../../words/*/spreadsheet.ts', {
  eager: true,
  import: 'headings',
})

const TOTAL_NAMES = import.meta.glob<string[]>('../../words/*/spreadsheet.ts', {
  eager: true,
  import: 'totalNames',
})

/** A heading without its capitals, accents, spaces and a closing colon. */
const keyOf = (heading: string): string =>
  heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\s:*_.-]/gu, '')

const KNOWN = new Map(
  Object.values(LANGUAGES).flatMap((headings) =>
    COLUMNS.flatMap((column) => headings[column].map((name) => [keyOf(name), column] as const)),
  ),
)

const TOTALS = new Set(Object.values(TOTAL_NAMES).flat().map(keyOf))

/** Whether a cell is a word such as "Total", in any of the site's languages. */
export const isTotalName = (cell: string): boolean => TOTALS.has(keyOf(cell))

/** The column that a heading names, in any of the site's languages. */
export const columnNamed = (heading: string): Column | undefined => KNOWN.get(keyOf(heading))
