/** A row that is not empty. Its number is the one that the spreadsheet shows. */
export interface Row {
  readonly number: number
  readonly cells: readonly string[]
  /** The indexes of the cells that a workbook holds as numbers. These have only one reading. */
  readonly numberCells?: readonly number[]
}

/** Pasted text, a text file or one sheet of a workbook, divided into cells. */
export interface Table {
  readonly rows: readonly Row[]
  /** A sheet's name. */
  readonly name?: string
  /** The text, if it was divided at commas. Any of those may have been part of a number. */
  readonly commaText?: string
  /** Whether it had no columns, so that each line was divided where its question ends. */
  readonly isList?: boolean
}

/** Why nothing of a file, or of pasted text, can be used. */
export type FileCode =
  | 'other-workbook'
  | 'wrong-file'
  | 'not-utf8'
  | 'too-large'
  | 'unreadable'
  | 'damaged'
  | 'offline'
  | 'empty'
  | 'no-answers'

/** Why there is no table. `row` is where a quotation mark was left open. */
export interface TableProblem {
  readonly code: FileCode | 'open-quote'
  readonly row?: number
}

/** More rows than anyone would pick from, and few enough for a phone to list. */
export const MOST_ROWS = 2000
export const MOST_TEXT_BYTES = 1_000_000
/** For a workbook's file, and for all that it holds once unpacked. */
export const MOST_WORKBOOK_BYTES = 10_000_000

/** A cell without the spaces and invisible marks around it. */
export const trimCell = (cell: string): string =>
  /[^\s\p{Cf}]/u.test(cell) ? cell.replace(/[\u200b\ufeff]/g, '').trim() : ''

export const filledCount = ({ cells }: Row): number => cells.filter(Boolean).length
