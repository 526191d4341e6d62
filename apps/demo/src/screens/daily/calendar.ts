import { useSyncExternalStore } from 'react'
import type { Board } from 'react-guess-game'

// A date is its text, such as 2026-12-25. Sums are done in UTC, where every day has 24 hours.
const DAY_MS = 86_400_000

const dateAt = (utc: number): string => new Date(utc).toISOString().slice(0, 10)

export const dayBefore = (date: string): string => dateAt(Date.parse(date) - DAY_MS)

/** The date on the player's own calendar. */
function localDate(): string {
  const now = new Date()
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
}

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text

export const writeDate = (date: string, locale: string): string =>
  new Date(date).toLocaleDateString(locale, {
    dateStyle: 'long',
    calendar: 'gregory',
    timeZone: 'UTC',
  })

// A timer set for midnight would be late after a laptop's sleep or a change of time zone.
function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000)
  return () => clearInterval(timer)
}

export const useToday = (): string => useSyncExternalStore(everySecond, localDate)

/** The dates won in a row, up to today. While today's puzzle is unfinished, up to yesterday. */
export function streakOf(board: Board | undefined, today: string): number {
  const statuses = new Map(board?.games.map(({ id, status }) => [id, status]))
  let streak = 0
  let date = statuses.has(today) ? today : dayBefore(today)
  for (; statuses.get(date) === 'won'; date = dayBefore(date)) streak++
  return streak
}
