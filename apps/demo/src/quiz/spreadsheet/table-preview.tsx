import { useId, useState, type ReactElement } from 'react'
import type { Question } from 'react-guess-game/engine'
import type { DecimalMark } from '../../puzzle/decimal-mark'
import { useWords } from '../../words/language'
import { MOST_QUESTIONS } from '../kept/quiz-draft'
import { ColumnPicker } from './column-picker'
import { findDecimalMark } from './decimal-mark'
import { bodyOf, findLayout } from './layout'
import { readRows } from './read-rows'
import type { Table } from './read-table'
import { RowPreview } from './row-preview'

interface TablePreviewProps {
  table: Table
  onUse: (questions: Question[]) => void
}

/** Every row as it was understood, the ways to read it otherwise, and the button that takes it. */
export function TablePreview({ table, onUse }: TablePreviewProps): ReactElement {
  const { site, locale } = useWords()
  const words = site.spreadsheet
  const id = useId()
  const [picked, setPicked] = useState({ table, layout: findLayout(table) })
  // Other text may have other columns, but a corrected cell keeps the teacher's choice.
  const hasSameTop = (): boolean => {
    const { number, cells } = picked.layout.top
    const now = table.rows.find((row) => row.number === number)
    return picked.layout.hasHeadings && now?.cells.join('\t') === cells.join('\t')
  }
  const isPickedUseful = picked.layout.columns.question !== undefined && hasSameTop()
  const layout = picked.table === table || isPickedUseful ? picked.layout : findLayout(table)
  const [chosenMark, setChosenMark] = useState<DecimalMark>()

  const count = bodyOf(table, layout).length
  const isTooLong = count > MOST_QUESTIONS
  const hasColumns = layout.columns.question !== undefined
  const found = hasColumns && !isTooLong ? findDecimalMark(table, layout, locale) : null
  const decimalMark = chosenMark ?? found?.decimalMark
  const rows = found && decimalMark ? readRows(table, layout, { locale, decimalMark }) : []
  const understood = rows.filter((row) => 'question' in row)
  const leftOut = rows.filter((row) => 'code' in row).map(({ number }) => number)

  function summary(): string {
    if (isTooLong) return words.tooMany(count, MOST_QUESTIONS)
    if (count === 0) return words.problems.empty
    if (!hasColumns) return words.unknownHeadings
    return [words.found(understood.length), leftOut.length > 0 ? words.rowsLeftOut(leftOut) : '']
      .join(' ')
      .trim()
  }

  return (
    <>
      <p role="status" className={understood.length > 0 ? 'spreadsheet-summary' : 'problem'}>
        {summary()}
      </p>
      {!isTooLong && (
        <ColumnPicker
          key={layout.top.cells.join('\t')}
          table={table}
          layout={layout}
          onChange={(next) => setPicked({ table, layout: next })}
        />
      )}
      {found?.matters && (
        <div className="field">
          <label htmlFor={id}>{words.decimalMark}</label>
          <select
            id={id}
            value={decimalMark}
            onChange={(event) => setChosenMark(event.target.value as DecimalMark)}
          >
            <option value=".">{words.point}</option>
            <option value=",">{words.comma}</option>
          </select>
        </div>
      )}
      {rows.length > 0 && (
        <ol className="spreadsheet-rows" aria-label={words.preview}>
          {rows.map((row) => (
            <RowPreview key={row.number} row={row} />
          ))}
        </ol>
      )}
      {understood.length > 0 && (
        <button
          type="button"
          className="button primary"
          onClick={() => onUse(understood.map(({ question }) => question))}
        >
          {words.use(understood.length)}
        </button>
      )}
    </>
  )
}
