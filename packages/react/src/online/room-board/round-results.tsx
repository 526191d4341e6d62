import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import type { Room, RoomResult } from '@core/online/types'
import { startRound } from '@engine/puzzle'
import type { ReactElement } from 'react'
import { GuessChart } from '../../components/guess-chart/guess-chart'

function outcomeOf({ result, distance }: RoomResult, { say }: Words<RoomLabels>): string {
  if (distance == null) return say.noGuess
  if (result.status !== 'won') return say.offBy(distance)
  const parts = [
    say.playerWon,
    say.guessCount(result.turns.length),
    distance && say.offBy(distance),
  ]
  return parts.filter(Boolean).join(' · ')
}

const byPlace = (a: RoomResult, b: RoomResult): number =>
  (a.place ?? Number.MAX_SAFE_INTEGER) - (b.place ?? Number.MAX_SAFE_INTEGER)

/** The round that has just ended: the ranking, and the class against perfect play. */
export function RoundResults({
  room,
  words,
}: {
  room: Room
  words: Words<RoomLabels>
}): ReactElement {
  const { say, format } = words
  const ranked = room.results.filter(({ round }) => round === room.round).sort(byPlace)
  const { rules, closeness } = startRound(room.puzzle!)
  return (
    <div className="gg-results">
      <table className="gg-ranking">
        <caption>{say.ranking}</caption>
        <thead>
          <tr>
            <th scope="col">{say.placeColumn}</th>
            <th scope="col">{say.nameColumn}</th>
            <th scope="col">{say.resultColumn}</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map((each) => (
            <tr key={each.id} data-status={each.result.status}>
              <td>{each.place ? format(each.place) : '–'}</td>
              <th scope="row">
                <bdi translate="no">{each.name}</bdi>
              </th>
              <td>{outcomeOf(each, words)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <GuessChart
        games={ranked.map(({ result }) => ({
          status: result.status,
          guesses: result.turns.length,
        }))}
        // The comparison with perfect play is valid only without `closeness`.
        rules={closeness ? undefined : rules}
        locale={words.locale}
        labels={{ ...words.given, chartOwn: say.chartClass }}
      />
    </div>
  )
}
