import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { useRecordBook } from '../../play/records'
import { useWords } from '../../words/language'
import { useMinutesToMidnight } from './calendar'

/** After a puzzle: when the next one comes, or the way to today's if that is still to play. */
export function WhatNext({ date, today }: { date: string; today: string }): ReactElement {
  const words = useWords().site.daily
  const minutes = useMinutesToMidnight()
  const games = useRecordBook().boards.get('daily')?.games
  const isTodayPlayed = date === today || games?.some(({ id }) => id === today)
  return isTodayPlayed ? (
    <p className="outcome">{words.next(Math.floor(minutes / 60), minutes % 60)}</p>
  ) : (
    <Link href={`/daily/${today}`} className="button">
      {words.today}
    </Link>
  )
}
