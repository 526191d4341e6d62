import type { ReactElement } from 'react'
import { writeAmount } from 'react-guess-game/engine'
import { useWords } from '../../words/language'
import { boundsNeededFor } from '../numbers/bounds'
import type { Column } from './headings'
import type { ReadRow } from './read-rows'
import { unitName } from '../numbers/read-unit'
import { shorten } from './shorten'

/** One row as it was understood, or its cell that could not be read and the fix. */
export function RowPreview({ row }: { row: ReadRow }): ReactElement {
  const { site, locale, format } = useWords()
  const words = site.spreadsheet
  const nameOf = (column: Column): string => words.headings[column][0]

  if ('code' in row) {
    return (
      <li data-state="left-out">
        <p className="problem">{words.leftOut(row.number)}</p>
        {row.cell && (
          <p>
            {row.code !== 'split-cell' && `${nameOf(row.column)}: `}
            <q dir="auto">{shorten(row.cell, 80)}</q>
          </p>
        )}
        <p>{words.fixes[row.code]}</p>
      </li>
    )
  }

  const { question, secret, min, max, amount, explanation, picture } = row.question
  const write = (value: number | undefined): string | undefined =>
    value === undefined ? undefined : writeAmount(value, locale, amount)
  const unit = amount?.suffix ?? amount?.currency ?? unitName(amount?.unit, locale)
  const details: [Column, string | undefined][] = [
    ['answer', write(secret) ?? words.later],
    ['lowest', write(min)],
    ['highest', write(max)],
    ['unit', (secret ?? min ?? max) === undefined ? unit : undefined],
    ['explanation', explanation],
    ['picture', picture?.src],
  ]
  return (
    <li>
      <p className="muted">{words.row(row.number)}</p>
      <p className="spreadsheet-question">
        <bdi>{question}</bdi>
      </p>
      <dl>
        {details
          .filter(([, text]) => text)
          .map(([column, text]) => (
            <div key={column}>
              <dt>{nameOf(column)}</dt>
              <dd>
                <bdi>{text}</bdi>
              </dd>
            </div>
          ))}
      </dl>
      {row.ambiguous.map(({ column, cell, value }) => (
        <p key={column} className="spreadsheet-note">
          <q dir="auto">{cell}</q> {words.readAs} <bdi>{format(value, { useGrouping: false })}</bdi>
        </p>
      ))}
      {boundsNeededFor(row.question) && <p className="spreadsheet-note">{words.needsBounds}</p>}
    </li>
  )
}
