import type { ReactElement, ReactNode } from 'react'
import { useShell } from './shell-context'

export interface RankedRow {
  readonly id: string
  readonly name: string
  readonly place: number | null
}

/** A column's heading, and the content of its cell in a row. */
export type Column<Row> = readonly [heading: string, cellOf: (row: Row) => ReactNode]

interface RankingTableProps<Row> {
  className?: string
  caption?: ReactNode
  /** The table's name, where it has no caption. */
  label?: string
  rows: readonly Row[]
  headings: readonly [place: string, name: string]
  /** Those after the place and the name. */
  columns: readonly Column<Row>[]
  /** What follows a name. */
  markOf?: (row: Row) => ReactNode
  attributesOf?: (row: Row) => Record<`data-${string}`, string | undefined>
}

/** People by their place, in a class or a quiz. */
export function RankingTable<Row extends RankedRow>(props: RankingTableProps<Row>): ReactElement {
  const { rows, columns } = props
  const { format } = useShell().words
  const headings = [...props.headings, ...columns.map(([heading]) => heading)]
  return (
    <table className={props.className} aria-label={props.label}>
      {props.caption && <caption>{props.caption}</caption>}
      <thead>
        <tr>
          {headings.map((heading, at) => (
            <th key={at} scope="col">
              <bdi>{heading}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} data-place={row.place ?? undefined} {...props.attributesOf?.(row)}>
            <td>{row.place === null ? '–' : format(row.place)}</td>
            <th scope="row">
              <bdi translate="no">{row.name}</bdi>
              {props.markOf?.(row)}
            </th>
            {columns.map(([, cellOf], at) => (
              <td key={at}>{cellOf(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
