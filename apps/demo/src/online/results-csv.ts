import { stringify } from 'csv-stringify/browser/esm/sync'
import { writeAmount } from 'react-guess-game/engine'
import type { RoomResult } from 'react-guess-game/online'
import type { Words } from '../words/language'
import { textCellWriter } from './text-cell'

/** One row for each player and round, with a column for each guess. */
export function resultsCsv(results: readonly RoomResult[], { site, locale }: Words): string {
  const { columns, won, lost } = site.classRoom
  const asText = textCellWriter(locale)
  const mostGuesses = results.reduce((most, { result }) => Math.max(most, result.turns.length), 0)
  const turnIndexes = Array.from({ length: mostGuesses }, (_, index) => index)

  const heading = [
    columns.round,
    columns.question,
    columns.name,
    columns.result,
    columns.guesses,
    columns.answer,
    ...turnIndexes.map((index) => columns.guess(index + 1)),
  ]
  const rows = results.map(({ round, name, puzzle, result: { status, turns, secret } }) => {
    // A spreadsheet reads a number only in Latin digits, and without marks of direction.
    const write = (value: number | null = null): string =>
      value === null
        ? ''
        : writeAmount(value, `${locale}-u-nu-latn`, puzzle.amount).replace(/\p{Bidi_Control}/gu, '')
    return [
      round,
      asText(puzzle.question ?? ''),
      asText(name),
      status === 'won' ? won : lost,
      turns.length,
      write(secret),
      ...turnIndexes.map((index) => write(turns[index]?.guess)),
    ]
  })

  return stringify([heading, ...rows], {
    // Without it, Excel does not read the file as UTF-8.
    bom: true,
    // Where the comma is the decimal sign, spreadsheets expect semicolons between cells.
    delimiter: (0.5).toLocaleString(locale).includes(',') ? ';' : ',',
    record_delimiter: 'windows',
    quoted_match: /[,;\t\r\n]/,
  })
}
