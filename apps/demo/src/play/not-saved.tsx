import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { useWords } from '../words/language'
import { useRecordBook } from './records'

/** Tells the player, after a game, that it did not reach storage. */
export function NotSaved(): ReactElement | null {
  const { site } = useWords()
  const code = useRecordBook().problem?.code
  if (code !== 'full' && code !== 'blocked') return null
  return (
    <p role="alert" className="problem">
      {site.play.notSaved} <Link href="/records">{site.records.title}</Link>
    </p>
  )
}
