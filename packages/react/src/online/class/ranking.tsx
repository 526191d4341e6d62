import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import { halvingsOf } from '@core/online/class-standings'
import type { RoomResult } from '@engine/modes/class/results'
import type { ReactElement } from 'react'
import { flag } from '../../components/root'
import { Button } from '../../controls/button'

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

/** More dots than these would not fit in a row. The words beside them count every guess. */
const MOST_DOTS = 10

interface HalvingProps {
  each: RoomResult
  words: Words<RoomLabels>
  onOpen: (id: string, button: HTMLElement) => void
}

/** A dot for each guess, filled if it halved. It is the button that opens the pupil's review. */
function Halving({ each, words: { say }, onOpen }: HalvingProps): ReactElement | null {
  const halvings = halvingsOf(each.result)
  if (!halvings.length) return null
  const text = say.halvedCount({ halved: halvings.filter(Boolean).length, all: halvings.length })
  return (
    <Button
      className="gg-quiet gg-halving"
      aria-label={`${text}. ${say.openReview(each.name)}`}
      onClick={({ currentTarget }) => onOpen(each.id, currentTarget)}
    >
      <span className="gg-dots">
        {halvings.slice(0, MOST_DOTS).map((isHalved, index) => (
          <i key={index} data-halved={flag(isHalved)} />
        ))}
      </span>
      {text}
    </Button>
  )
}

interface RankingProps extends Omit<HalvingProps, 'each'> {
  ranked: readonly RoomResult[]
  showsHalving: boolean
}

export function Ranking({ ranked, showsHalving, words, onOpen }: RankingProps): ReactElement {
  const { say, format } = words
  return (
    <table className="gg-ranking">
      <caption>{say.ranking}</caption>
      <thead>
        <tr>
          <th scope="col">{say.placeColumn}</th>
          <th scope="col">{say.nameColumn}</th>
          <th scope="col">{say.resultColumn}</th>
          {showsHalving && <th scope="col">{say.halvedColumn}</th>}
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
            {showsHalving && (
              <td>
                <Halving each={each} words={words} onOpen={onOpen} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
