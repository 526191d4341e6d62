import { stringify } from 'csv-stringify/browser/esm/sync'
import type { RoomResult } from 'react-guess-game/online'
import type { Words } from '../words/language'
import { textCellWriter } from './text-cell'

/** One row for each player and round, with a column for each guess. */
export function resultsCsv(results: readonly RoomResult[], { site, locale }: Words): string {
  const { columns, won, lost } = site.classRoom
  const asText = textCellWriter(locale)
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(',')
  const mostGuesses = results.reduce((most, { result }) => Math.max(most, result.turns.length), 0)
  const turnIndexes = Array.from({ length: mostGuesses }, (_, index) => index)

  const heading = [
    columns.round,
    columns.question,
    columns.name,
    columns.result,
    columns.guesses,
    columns.answer,
    columns.place,
    columns.distance,
    ...turnIndexes.map((index) => columns.guess(index + 1)),
  ]
  const rows = results.map(({ round, name, puzzle, place, distance, result }) => {
    const { status, turns, secret } = result
    const decimals = puzzle.amount?.decimals ?? 0
    // A spreadsheet adds up only bare numbers: Latin digits, with no currency, unit or grouping.
    function write(value: number | null = null): string {
      const text = value === null ? '' : (value / 10 ** decimals).toFixed(decimals)
      return hasDecimalComma ? text.replace('.', ',') : text
    }
    return [
      round,
      asText(puzzle.question ?? ''),
      asText(name),
      status === 'won' ? won : lost,
      turns.length,
      write(secret),
      place,
      write(distance),
      ...turnIndexes.map((index) => write(turns[index]?.guess)),
    ]
  })

  return stringify([heading, ...rows], {
    // Without it, Excel does not read the file as UTF-8.
    bom: true,
    // Where the comma is the decimal sign, spreadsheets expect semicolons between cells.
    delimiter: hasDecimalComma ? ';' : ',',
    record_delimiter: 'windows',
    quoted_match: /[,;\t\r\n]/,
  })
}
