import type { ReactElement } from 'react'
import { useGuessGame } from 'react-guess-game'
import { Link } from 'wouter'
import { useWords } from '../../words/language'
import { puzzleOptions } from './puzzle-options'

/** The way back to a round that midnight cut short. */
export function Unfinished({ yesterday }: { yesterday: string }): ReactElement | null {
  const { site } = useWords()
  const { turns, result } = useGuessGame(puzzleOptions(yesterday))
  if (!turns.length || result) return null
  return (
    <Link href={`/daily/${yesterday}`} className="button">
      {site.daily.unfinished}
    </Link>
  )
}
