'use client'

import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import { spaced } from '@core/message'
import type { Room } from '@core/online/types'
import { forwardRef, type ReactNode } from 'react'
import { QuestionPicture } from '../../components/question-picture'
import { rootProps, type RootProps } from '../../components/root'
import { ConnectionNote } from '../connection-note'
import { roomInternalsOf } from '../room-internals'
import { Invitation } from '../seating/invitation'
import { PlaceRequests } from '../seating/host/place-requests'
import { PlayerList, type ListedPlayer } from '../seating/host/player-list'
import { RoomStatus } from '../seating/room-status'
import { useWakeLock } from '../seating/use-wake-lock'
import { HostControls } from './host-controls'
import type { PuzzleFormSlot } from './puzzle-form-slot'
import { RoundResults } from './round-results'

/** Props of `RoomBoard`. */
export interface RoomBoardProps extends RootProps {
  /** What `useRoom` returns in the host's browser. */
  room: Room
  /** Where pupils join, for the link and the QR code. By default, this page's own address. */
  link?: string | undefined
  /** Replaces the board's own form for the next puzzle and for a correction. */
  renderPuzzleForm?: ((form: PuzzleFormSlot) => ReactNode) | undefined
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

function listedPlayers(room: Room, { say }: Words<RoomLabels>): ListedPlayer[] {
  const withResults = new Set(room.results.map(({ id }) => id))
  return room.players.map(({ id, name, away, status, guesses }) => {
    const listed = { id, name, away, hasResults: withResults.has(id) }
    if (room.phase !== 'playing') return { ...listed, progress: [] }
    const outcome = status === 'won' ? [say.playerWon] : status === 'lost' ? [say.playerLost] : []
    return { ...listed, status, progress: [...outcome, say.guessCount(guesses)] }
  })
}

/** The host's view of a class, for a projector. During a round it shows no number unless asked. */
export const RoomBoard = forwardRef<HTMLDivElement, RoomBoardProps>(function RoomBoard(
  { room, link, renderPuzzleForm, ...props },
  ref,
) {
  const { words, focus, view, actions } = roomInternalsOf(room, 'RoomBoard')
  const question = room.puzzle?.question
  const hasSecret = !!view && 'hasSecret' in view && !!view.hasSecret
  useWakeLock(room.role === 'host' && room.phase === 'playing')
  return (
    <div {...rootProps('gg-game gg-board', props)} ref={ref} data-phase={room.phase}>
      <ConnectionNote {...room} connecting={words.say.connecting} />
      {room.role === 'host' && (
        <>
          <Invitation code={room.code} link={link} words={words} />
          <div className="gg-class">
            {room.phase === 'playing' && (
              <p className="gg-round">{words.say.roundNumber(room.round)}</p>
            )}
            {question && (
              <p className="gg-headline">
                <bdi>{question}</bdi>
              </p>
            )}
            {/* After the round, the results need the space. */}
            {room.phase !== 'ended' && <QuestionPicture picture={room.puzzle?.picture} />}
            <RoomStatus text={statusOf(room, hasSecret, words)} phase={room.phase} focus={focus} />
            <HostControls
              key={room.round}
              room={room}
              link={link}
              hasSecret={hasSecret}
              renderPuzzleForm={renderPuzzleForm}
            />
            <PlaceRequests requests={room.requests ?? []} onAnswer={actions.admit} words={words} />
            {room.phase === 'ended' && <RoundResults room={room} words={words} />}
            <PlayerList players={listedPlayers(room, words)} onRemove={room.remove} words={words} />
          </div>
        </>
      )}
    </div>
  )
})
