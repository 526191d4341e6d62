import type { QuizRoomWords } from '@core/online/quiz/question-words'
import type { Leaders } from '@engine/modes/quiz/protocol'
import type { ReactElement } from 'react'
import { flag } from '../../../components/root'

interface Row {
  readonly id: string
  readonly name: string
  readonly place: number | null
  readonly isSlip?: boolean | undefined
}

interface LeadersTableProps<Leader> {
  className: string
  caption: string
  leaders: Leaders<Leader>
  /** The columns after the place and the name: a heading, and the text of a row's cell. */
  columns: readonly (readonly [string, (row: Leader) => string])[]
  words: QuizRoomWords
}

/** The first few of a ranking, and below them the player's own row if it is not among them. */
export function LeadersTable<Leader extends Row>(props: LeadersTableProps<Leader>): ReactElement {
  const { columns, leaders, words } = props
  const { say, format } = words
  const { first, more, mine } = leaders
  const isMine = ({ id }: Row): boolean => id === mine?.id
  const rows = mine && !first.some(isMine) ? [...first, mine] : first
  return (
    <div className={`gg-leaders ${props.className}`}>
      <table>
        <caption>{props.caption}</caption>
        <thead>
          <tr>
            {[say.placeHeading, say.nameHeading, ...columns.map(([heading]) => heading)].map(
              (heading, at) => (
                <th key={at} scope="col">
                  {heading}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} data-place={row.place ?? undefined} data-mine={flag(isMine(row))}>
              <td>{row.place === null ? '–' : format(row.place)}</td>
              <th scope="row">
                <bdi translate="no">{row.name}</bdi>
                {isMine(row) && <small> {say.youMark}</small>}
                {row.isSlip && <small> {say.slipMark}</small>}
              </th>
              {columns.map(([, textOf], at) => (
                <td key={at}>
                  <bdi>{textOf(row)}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more > 0 && <p className="gg-note">{say.moreWhoTie(more)}</p>}
    </div>
  )
}
