import { useEffect, type ReactElement } from 'react'
import type { Room } from 'react-guess-game/online'
import { Cards } from '../shell/cards'
import { readStored, writeStored } from '../shell/use-stored'
import { useWords } from '../words/language'

// The server deletes a room a week after its last use.
const WEEK_MS = 7 * 24 * 60 * 60 * 1000
const MOST_ROOMS = 12

interface RecentRoom {
  readonly code: string
  readonly kind: Room['kind']
  readonly question: string
  /** When this browser was last there. */
  readonly at: number
}

const isSound = ({ code, question, at }: RecentRoom): boolean =>
  typeof code === 'string' && typeof question === 'string' && Date.now() - at < WEEK_MS

const readRooms = (): RecentRoom[] =>
  readStored<RecentRoom[]>('rooms', (rooms) => rooms.filter(isSound)) ?? []

/** Notes a room in which this browser has a place, and drops one that is gone. */
export function useRecentRoom({ code, kind, role, puzzle, problem }: Room): void {
  const hasPlace = role === 'host' || role === 'player'
  const isGone = problem?.code === 'no-such-room'
  const question = puzzle?.question ?? ''
  useEffect(() => {
    if (!hasPlace && !isGone) return
    const rooms = readRooms().filter((room) => room.code !== code)
    if (!isGone) rooms.unshift({ code, kind, question, at: Date.now() })
    writeStored('rooms', rooms.slice(0, MOST_ROOMS))
  }, [code, kind, question, hasPlace, isGone])
}

/** The way back to a room whose tab was closed. Without `kind`, it lists both kinds. */
export function RecentRooms({ kind }: { kind?: Room['kind'] }): ReactElement | null {
  const { site, locale } = useWords()
  const rooms = readRooms().filter((room) => !kind || room.kind === kind)
  if (!rooms.length) return null
  const when = new Intl.DateTimeFormat(locale, {
    weekday: 'long',
    hour: 'numeric',
    minute: '2-digit',
  })
  return (
    <section className="settings recent-rooms">
      <h2>{site.online.recentRooms}</h2>
      <Cards
        cards={rooms.map((room) => ({
          href: `/room/${room.code}`,
          title: room.code,
          text: room.question || site[room.kind === 'duel' ? 'friend' : 'classRoom'].title,
          aside: when.format(room.at),
        }))}
      />
    </section>
  )
}
