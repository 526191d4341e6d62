import type { SeatingLabels } from '@core/language/labels/seating'
import type { Words } from '@core/language/words'
import { useRef, type ReactElement } from 'react'
import { flag } from '../../../components/root'
import { RemoveButton } from '../remove-button'

export interface ListedPlayer {
  readonly id: string
  readonly name: string
  readonly away: boolean
  readonly hasResults: boolean
  /** For `data-status`. */
  readonly status?: string | undefined
  /** Short phrases that say how far they have come. */
  readonly progress: readonly string[]
}

interface PlayerListProps {
  players: readonly ListedPlayer[]
  onRemove: (id: string) => unknown
  words: Words<SeatingLabels>
}

/** Who is in the room, and how far each has come. */
export function PlayerList({ players, onRemove, words }: PlayerListProps): ReactElement {
  const { say } = words
  const list = useRef<HTMLUListElement>(null)

  function remove(id: string): void {
    // The pressed button is about to be removed, so keep focus nearby.
    list.current!.focus()
    onRemove(id)
  }

  return (
    <ul ref={list} tabIndex={-1} className="gg-players" aria-label={say.players}>
      {players.map(({ id, name, away, status, progress }) => (
        <li key={id} className="gg-pupil" data-status={status} data-away={flag(away)}>
          <b className="gg-name">
            <bdi translate="no">{name}</bdi>
          </b>{' '}
          <span className="gg-progress">
            {(away ? [...progress, say.playerAway] : progress).join(' · ')}
          </span>
          <RemoveButton name={name} hasResults={false} onRemove={() => remove(id)} words={words} />
        </li>
      ))}
    </ul>
  )
}
