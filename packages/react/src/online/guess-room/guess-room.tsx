'use client'

import { sideOf } from '@core/online/remote-duel'
import type { Room, RoomOptions } from '@core/online/types'
import { forBoth } from '@engine/duel'
import { forwardRef, useId, type ReactElement, type ReactNode } from 'react'
import { DuelTable } from '../../components/guess-duel/duel-table'
import { rootProps, withoutOptions, type RootProps } from '../../components/root'
import { ConnectionNote } from '../connection-note'
import { Invitation } from '../invitation'
import { RoomBoard } from '../room-board/room-board'
import { roomInternalsOf } from '../room-internals'
import { RoomStatus } from '../room-status'
import { useRoom } from '../use-room'
import { JoinForm } from './join-form'
import { playerStatus } from './player-status'
import { PupilRound } from './pupil-round'

/** Props of `GuessRoom`: the options of `useRoom`, and attributes for the root element. */
export interface GuessRoomProps extends RoomOptions, RootProps {
  /** Where others join, for the link and the QR code. By default, this page's own address. */
  link?: string | undefined
  /** Adds a site's own parts below, such as a download of `room.results` for the host. */
  renderExtras?: ((room: Room) => ReactNode) | undefined
}

const OPTIONS: Record<keyof RoomOptions, true> = {
  server: true,
  code: true,
  locale: true,
  labels: true,
}

function Guest({ room, link }: { room: Room; link: string | undefined }): ReactElement {
  const internals = roomInternalsOf(room, 'GuessRoom')
  const { words, view } = internals
  const { role, kind, duel } = room
  const problemId = useId()
  // A class may open again, so a name that is half typed stays where it is.
  const mayJoin = role === 'visitor' && (kind === 'class' || !view!.barrier)
  return (
    <>
      {mayJoin && <JoinForm room={room} problemId={problemId} />}
      <div id={problemId}>
        <ConnectionNote {...room} connecting={words.say.connecting} />
      </div>
      <PupilRound game={kind === 'class' ? room.game : null} question={room.puzzle?.question}>
        <RoomStatus room={room} text={playerStatus(internals)} />
      </PupilRound>
      {kind === 'duel' && role === 'player' && !duel && (
        <Invitation code={room.code} link={link} words={words} />
      )}
      {duel && (
        <div className="gg-duel" data-winner={duel.winner ?? undefined}>
          <DuelTable
            duel={duel}
            players={forBoth((side) => room.players[side]!)}
            atField={sideOf(view!)}
          />
        </div>
      )}
    </>
  )
}

/** A room's whole screen, for whoever opens it: the host's board, a pupil's round or a duel. */
export const GuessRoom = forwardRef<HTMLDivElement, GuessRoomProps>(function GuessRoom(
  { link, renderExtras, ...props },
  ref,
) {
  const room = useRoom(props)
  return (
    <div
      {...rootProps('gg-game gg-room', withoutOptions(props, OPTIONS))}
      ref={ref}
      data-role={room.role ?? undefined}
      data-kind={room.kind ?? undefined}
      data-phase={room.phase}
      data-connection={room.connection}
    >
      {room.role === 'host' ? (
        <RoomBoard room={room} link={link} />
      ) : (
        <Guest room={room} link={link} />
      )}
      {renderExtras?.(room)}
    </div>
  )
})
