'use client'

import type { Round, Turn } from '@engine/round'
import { forwardRef, memo } from 'react'
import { historyLabels, type HistoryLabels } from '@core/language/labels/game'
import { findInternals } from '../../hooks/internals'
import type { Format, LanguageProps } from '@core/language/words'
import { useWords } from '../../hooks/use-words'
import { rootProps, type RootProps } from '../root'
import { TurnText } from './turn-text'

/** Props of `GuessHistory`. */
export interface GuessHistoryProps
  extends RootProps<HTMLOListElement>, LanguageProps<HistoryLabels> {
  /** A game, or any plain round. */
  game: Round
}

interface ItemProps {
  turn: Turn
  number: number
  word: string
  format: Format
}

// Memoised, so that a long round renders only its new turn.
const Item = memo(function Item({ turn, number, word, format }: ItemProps) {
  return (
    <li className="gg-turn" data-verdict={turn.verdict} data-turn={format(number)}>
      <TurnText guess={format(turn.guess)} verdict={word} />
    </li>
  )
})

/** The turns so far, oldest first and numbered from 1. */
export const GuessHistory = forwardRef<HTMLOListElement, GuessHistoryProps>(function GuessHistory(
  { game, labels, locale, ...props },
  ref,
) {
  const inherited = findInternals(game, 'GuessHistory')?.words
  const { say, format } = useWords(historyLabels, { labels, locale }, inherited)
  return (
    <ol {...rootProps('gg-history', props, { 'aria-label': say.history })} ref={ref}>
      {game.turns.map((turn, index) => (
        <Item key={index} turn={turn} number={index + 1} word={say[turn.verdict]} format={format} />
      ))}
    </ol>
  )
})
