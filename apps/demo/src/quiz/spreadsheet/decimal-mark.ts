import { decimalMarkOf, type DecimalMark } from '../../puzzle/decimal-mark'
import { bodyOf, type Layout } from './layout'
import { readWritten } from '../numbers/read-written'
import type { Table } from './read-table'

/** How a table writes its decimals. */
export interface DecimalMarkFound {
  readonly decimalMark: DecimalMark
  /** Whether any number, such as `1,250`, would read differently with the other mark. */
  readonly matters: boolean
}

const LAST_MARK = /[.,](?=[^.,]*$)/

/** The mark that the table's own numbers show, as `2,35` does, or else the locale's. */
export function findDecimalMark(table: Table, layout: Layout, locale: string): DecimalMarkFound {
  const { answer, lowest, highest } = layout.columns
  const cells = bodyOf(table, layout).flatMap((row) =>
    [answer, lowest, highest].flatMap((index) => row.cells[index ?? -1] || []),
  )
  const shown = new Set<string>()
  let matters = false
  for (const cell of cells) {
    const written = readWritten(cell, locale, '.')
    if (typeof written === 'string') continue
    // A cell such as "2,35 kg" is typed text, so it does not show how the spreadsheet writes numbers.
    const isText = written.unit.unit ?? written.unit.suffix
    const mark = LAST_MARK.exec(cell)?.[0]
    if (written.isAmbiguous) matters = true
    else if (written.decimals > 0 && !isText && mark) shown.add(mark)
  }
  const decimalMark = shown.size === 1 ? ([...shown][0] as DecimalMark) : decimalMarkOf(locale)
  return { decimalMark, matters }
}
