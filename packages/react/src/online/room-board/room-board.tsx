'use client'

import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import { spaced } from '@core/message'
import type { Room } from '@core/online/types'
import { forwardRef } from 'react'
import { rootProps, type RootProps } from '../../components/root'
import { ConnectionNote } from '../connection-note'
import { Invitation } from '../invitation'
import { roomInternalsOf } from '../room-internals'
import { RoomStatus } from '../room-status'
import { HostControls } from './host-controls'
import { PlayerList } from './player-list'
import { RoundResults } from './round-results'

/** Props of `RoomBoard`. */
export interface RoomBoardProps extends RootProps {
  /** What `useRoom` returns in the host's browser. */
  room: Room
  /** Where pupils join, for the link and the QR code. By default, this page's own address. */
  link?: string | undefined
}

function statusOf(room: Room, hasSecret: boolean, { say }: Words<RoomLabels>): string {
  const { phase, players, round } = room
  if (phase === 'waiting') return say.joined(players.length)
  const done = players.filter(({ status }) => status !== 'playing').length
  if (phase === 'playing') return say.finished({ done, all: players.length })
  const last = room.results.at(-1)
  const secret = hasSecret && last?.round === round ? last.result.secret : null
  return spaced(say.roundOver(round), secret !== null && say.sharedSecret(secret))
}

/** The host's view of a class, for a projector. It gives no number away until the round has ended. */
export const RoomBoard = forwardRef<HTMLDivElement, RoomBoardProps>(function RoomBoard(
  { room, link, ...props },
  ref,
) {
  const { words, view } = roomInternalsOf(room, 'RoomBoard')
  const question = room.puzzle?.question
  return (
    <div {...rootProps('gg-game gg-board', props)} ref={ref} data-phase={room.phase}>
      <ConnectionNote {...room} connecting={words.say.connecting} />
      {room.role === 'host' && (
        <>
          <Invitation code={room.code} link={link} words={words} />
          <div className="gg-class">
            {question && room.phase !== 'waiting' && (
              <p className="gg-headline">
                <bdi>{question}</bdi>
              </p>
            )}
            <RoomStatus room={room} text={statusOf(room, !!view!.hasSecret, words)} />
            <HostControls room={room} />
            {room.phase === 'ended' && <RoundResults room={room} words={words} />}
            <PlayerList room={room} />
          </div>
        </>
      )}
    </div>
  )
})
