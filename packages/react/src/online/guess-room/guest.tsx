import type { Room } from '@core/online/types'
import { useId, type ReactElement } from 'react'
import { ConnectionNote } from '../connection-note'
import { roomInternalsOf } from '../room-internals'
import { JoinForm } from '../seating/forms/join-form'
import { PrivateLink } from '../seating/private-link'
import { requestStatus } from '../seating/request-status'
import { RoomStatus } from '../seating/room-status'
import { useWakeLock } from '../seating/use-wake-lock'
import { screenOf } from './screens'

/** The room for everybody but its host: a visitor, a pupil or a duellist. */
export function Guest({ room, link }: { room: Room; link: string | undefined }): ReactElement {
  const { words, focus, view, actions } = roomInternalsOf(room, 'GuessRoom')
  const { role, phase, problem } = room
  const problemId = useId()
  useWakeLock(role === 'player' && phase === 'playing')

  const screen = view && screenOf(view)
  const mayJoin = role === 'visitor' && screen?.mayJoin(view!)
  const intro = mayJoin && screen?.intro?.(view!, words)
  const status =
    role === 'player' ? screen!.status(view!, words) : requestStatus(view?.request, problem, words)
  return (
    <>
      {intro && <p className="gg-intro">{intro}</p>}
      {mayJoin && (
        <JoinForm
          problem={problem}
          problemId={problemId}
          onJoin={room.join}
          words={words}
          focus={focus}
        />
      )}
      <div id={problemId}>
        <ConnectionNote {...room} connecting={words.say.connecting} />
      </div>
      {screen && (
        <screen.Play
          room={room}
          link={link}
          words={words}
          status={<RoomStatus text={status} phase={phase} focus={focus} />}
        />
      )}
      {role === 'player' && (
        <PrivateLink makeLink={() => actions.privateLink(link)} words={words} />
      )}
    </>
  )
}
