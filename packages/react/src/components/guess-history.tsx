'use client'

import type { Round, Turn } from '@engine/round'
import { forwardRef, memo } from 'react'
import { historyLabels, type HistoryLabels } from '../game/labels'
import { findWiring } from '../game/wiring'
import { useWords, type Format, type LanguageProps } from '../language/words'
import { joinTokens, type RootProps } from './root'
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
  { game, labels: ownLabels, locale, className, ...props },
  ref,
) {
  const inherited = findWiring(game, 'GuessHistory')?.words
  const { labels, format } = useWords(historyLabels, { labels: ownLabels, locale }, inherited)
  return (
    <ol
      aria-label={labels.history}
      {...props}
      ref={ref}
      className={joinTokens('gg-history', className)}
    >
      {game.turns.map((turn, index) => (
        <Item
          key={index}
          turn={turn}
          number={index + 1}
          word={labels[turn.verdict]}
          format={format}
        />
      ))}
    </ol>
  )
})
