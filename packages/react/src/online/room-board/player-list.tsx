import { nameInSentence } from '@core/language/names'
import type { Room } from '@core/online/types'
import { useRef, type ReactElement } from 'react'
import { flag } from '../../components/root'
import { ConfirmButton } from '../../controls/confirm-button'
import { roomInternalsOf } from '../room-internals'

/** Who is in the room, and how far each has come. */
export function PlayerList({ room }: { room: Room }): ReactElement {
  const { say } = roomInternalsOf(room, 'RoomBoard').words
  const list = useRef<HTMLUListElement>(null)

  function remove(id: string): void {
    // The pressed button is about to go, and focus must not drop to the page.
    list.current!.focus()
    room.remove(id)
  }

  return (
    <ul ref={list} tabIndex={-1} className="gg-players" aria-label={say.players}>
      {room.players.map(({ id, name, status, guesses, away }) => {
        const inSentence = nameInSentence(name, say.confirmRemove(''))
        const isShown = room.phase === 'playing'
        return (
          <li
            key={id}
            className="gg-pupil"
            data-status={isShown ? status : undefined}
            data-away={flag(away)}
          >
            <b className="gg-name">
              <bdi translate="no">{name}</bdi>
            </b>{' '}
            <span className="gg-progress">
              {[
                isShown && status === 'won' && say.playerWon,
                isShown && status === 'lost' && say.playerLost,
                isShown && say.guessCount(guesses),
                away && say.playerAway,
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
            <ConfirmButton
              text={say.removeButton}
              name={say.removePlayer(name)}
              question={say.confirmRemove(inSentence)}
              confirm={say.confirmRemoveButton}
              cancel={say.backButton}
              onConfirm={() => remove(id)}
            />
          </li>
        )
      })}
    </ul>
  )
}
