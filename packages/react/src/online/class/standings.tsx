import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import { classStandings } from '@core/online/class-standings'
import type { RoomResult } from '@engine/modes/class/results'
import { useMemo, type ReactElement } from 'react'

interface StandingsProps {
  results: readonly RoomResult[]
  /** How the last round was scored. */
  rule: string
  words: Words<RoomLabels>
}

/** Each pupil's points over all the rounds that have ended. */
export function Standings({
  results,
  rule,
  words: { say, format },
}: StandingsProps): ReactElement | null {
  // The board renders again whenever a pupil comes or goes, and this replays every round.
  const standings = useMemo(() => classStandings(results), [results])
  if (!standings.length) return null
  return (
    <table className="gg-ranking gg-class-standings">
      <caption>
        {say.classStandings} <span className="gg-note">{rule}</span>
      </caption>
      <thead>
        <tr>
          <th scope="col">{say.placeColumn}</th>
          <th scope="col">{say.nameColumn}</th>
          <th scope="col">{say.classPointsColumn}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ id, name, place, points }) => (
          <tr key={id}>
            <td>{format(place)}</td>
            <th scope="row">
              <bdi translate="no">{name}</bdi>
            </th>
            <td>{format(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
