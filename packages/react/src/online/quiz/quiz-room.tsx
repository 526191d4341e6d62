'use client'

import { isFinished, newsOf } from '@core/online/quiz/room-text'
import type { EntryInput, QuizRoomOptions, QuizRoomState } from '@core/online/quiz/types'
import type { OnlineProblem } from '@core/online/types'
import { forwardRef, useCallback, useImperativeHandle, useRef, useState } from 'react'
import type { ReactElement, ReactNode } from 'react'
import { flag, rootProps, withoutOptions, type RootProps } from '../../components/root'
import { useWakeLock } from '../seating/use-wake-lock'
import { useQuizRoomWithWords } from '../use-quiz-room'
import { Board } from './host/board'
import { Line } from '../seating/line'
import { Player } from './player'
import type { ScreenProps } from './screen'
import { Stall } from './stall'
import { useKeptFocus } from '../seating/use-kept-focus'
import { Visitor } from './visitor'

/** Props of `QuizRoom`: the options of `useQuizRoom`, and attributes for the root element. */
export interface QuizRoomProps extends QuizRoomOptions, RootProps {
  /** Where others join, for the link and the QR code. By default, this page's own address. */
  link?: string | undefined
  /** Adds a site's own parts below. Strangers hold the host's device while `room.atStall` is true. */
  renderExtras?: ((room: QuizRoomState) => ReactNode) | undefined
}

const OPTIONS: Record<keyof QuizRoomOptions, true> = {
  server: true,
  code: true,
  locale: true,
  labels: true,
}

function Screen({
  link,
  ...screen
}: ScreenProps & { link: string | undefined }): ReactElement | null {
  const { room } = screen
  // Joining and guessing are two requests, and the visitor's form stays until both are done.
  const [isEntering, setEntering] = useState(false)

  async function enter(entry: EntryInput): Promise<OnlineProblem | null> {
    setEntering(Object.keys(entry.guesses).length > 0)
    const problem = await room.enter(entry)
    setEntering(false)
    return problem
  }

  if (!room.role) return null
  if (room.atStall) return <Stall {...screen} />
  if (room.role === 'host') return <Board {...screen} link={link} />
  if (room.role === 'visitor' || isEntering) return <Visitor {...screen} onEnter={enter} />
  return <Player {...screen} link={link} />
}

/** A quiz room's whole screen, for whoever opens it: the host's board, a stall or a player's phone. */
export const QuizRoom = forwardRef<HTMLDivElement, QuizRoomProps>(function QuizRoom(
  { link, renderExtras, ...props },
  ref,
) {
  const [room, words] = useQuizRoomWithWords(props)
  const { role, problem, connection } = room
  const root = useRef<HTMLDivElement>(null)
  useImperativeHandle(ref, () => root.current!, [])
  useKeptFocus(root)
  useWakeLock(
    room.atStall || (room.pace === 'live' && !!role && role !== 'visitor' && !isFinished(room)),
  )

  // A notice is about one screen, so it is dropped when the room moves on.
  const stage = room.questions[room.index]?.stage ?? 'waiting'
  const screenKey = [room.code, role, room.atStall, room.index, stage].join()
  const [notice, setNotice] = useState({ text: '', id: 0, screenKey })
  if (notice.screenKey !== screenKey) setNotice({ text: '', id: notice.id, screenKey })
  const announce = useCallback(
    (text: string) => setNotice((last) => ({ ...last, text, id: last.id + 1 })),
    [],
  )

  const trouble = problem?.text ?? (connection === 'connecting' ? words.say.connecting : '')
  const news = [...new Set([trouble, ...newsOf(room, words)])].filter(Boolean)
  return (
    <div
      {...rootProps('gg-game gg-quiz-room', withoutOptions(props, OPTIONS))}
      ref={root}
      data-role={role ?? undefined}
      data-pace={role ? room.pace : undefined}
      data-stage={role ? stage : undefined}
      data-stall={flag(room.atStall)}
      data-connection={connection}
    >
      <div className="gg-quiz-news" role="status" aria-atomic="false">
        {news.map((text) => (
          <p key={text}>{text} </p>
        ))}
        {notice.text && <p key={notice.id}>{notice.text}</p>}
      </div>
      {/* The board has its title beside the host's button, to save a row of the projector. */}
      {(role !== 'host' || room.atStall) && <Line className="gg-quiz-title" text={room.title} />}
      {trouble && (
        <div className="gg-connection" data-problem={problem?.code} tabIndex={-1}>
          <p className={problem ? 'gg-question' : 'gg-note'} dir="auto">
            {trouble}
          </p>
        </div>
      )}
      <Screen key={room.code} room={room} words={words} announce={announce} link={link} />
      {renderExtras?.(room)}
    </div>
  )
})
