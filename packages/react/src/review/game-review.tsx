'use client'

import { reviewRound, type ReviewedTurn } from '@engine/review'
import { standing, type Round } from '@engine/round'
import { forwardRef } from 'react'
import { joinTokens, type RootProps } from '../components/root'
import { TurnText } from '../components/turn-text'
import { sentences } from '../game/message'
import { findWiring } from '../game/wiring'
import { useWords, type LanguageProps, type Words } from '../language/words'
import { accountOf } from './account'
import { reviewLabels, type ReviewLabels } from './labels'

/** Props of `GameReview`. */
export interface GameReviewProps extends RootProps, LanguageProps<ReviewLabels> {
  /** A game, or any plain round. */
  game: Round
}

function reasonFor(turn: ReviewedTurn, { labels, format }: Words<ReviewLabels>): string {
  const { guess, range, best, grade } = turn
  const mostLeft = (tried: number): number => Math.max(tried - range.min, range.max - tried)
  return sentences(
    labels.bestWere({ range, best }, format),
    grade === 'wasted'
      ? labels.alreadyRuledOut(guess, format)
      : grade !== 'best' &&
          labels.couldLeave({ yours: mostLeft(guess), best: mostLeft(best.min) }, format),
  )
}

/** After the end: each guess graded, the best guesses there, and skill against luck. */
export const GameReview = forwardRef<HTMLDivElement, GameReviewProps>(function GameReview(
  { game, labels: ownLabels, locale, className, ...props },
  ref,
) {
  const inherited = findWiring(game, 'GameReview')?.words
  const words = useWords(reviewLabels, { labels: ownLabels, locale }, inherited)
  const { labels, format } = words
  // A side of a duel ends with the duel, whatever its own turns say.
  const { status } = { ...standing(game), ...game }
  if (status === 'playing') return null

  const turns = reviewRound(game)
  return (
    <div
      role="group"
      aria-label={labels.review}
      {...props}
      ref={ref}
      className={joinTokens('gg-review', className)}
    >
      <p className="gg-summary" dir="auto">
        <strong className="gg-headline">{labels.review}</strong>{' '}
        <span>
          {turns.length
            ? labels.skillAndLuck(accountOf(game, turns), format)
            : labels.nothingToReview}
        </span>
      </p>
      {turns.length > 0 && (
        <>
          <p className="gg-note" dir="auto">
            {labels.whyBest}
          </p>
          <ol className="gg-graded">
            {turns.map((turn, index) => (
              <li
                key={index}
                className="gg-turn"
                data-turn={format(index + 1)}
                data-verdict={turn.verdict}
                data-grade={turn.grade}
              >
                <TurnText guess={format(turn.guess)} verdict={labels[turn.verdict]} />{' '}
                <span className="gg-grade">{labels[`${turn.grade}Grade`]}</span>
                <p className="gg-note" dir="auto">
                  {reasonFor(turn, words)}
                </p>
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  )
})
