'use client'

import { reviewRound, type ReviewedTurn } from '@engine/review'
import { standing, type Round } from '@engine/round'
import { forwardRef } from 'react'
import { rootProps, type RootProps } from '../root'
import { TurnText } from '../guess-history/turn-text'
import { spaced } from '@core/message'
import { findInternals } from '../../hooks/internals'
import type { LanguageProps, Words } from '@core/language/words'
import { useWords } from '../../hooks/use-words'
import { accountOf } from './account'
import { reviewLabels, type ReviewLabels } from '@core/language/labels/review'

/** Props of `GameReview`. */
export interface GameReviewProps extends RootProps, LanguageProps<ReviewLabels> {
  /** A game, or any plain round. */
  game: Round
}

function reasonFor(turn: ReviewedTurn, { say }: Words<ReviewLabels>): string {
  const { guess, range, best, grade } = turn
  const mostLeft = (tried: number): number => Math.max(tried - range.min, range.max - tried)
  return spaced(
    say.bestWere({ range, best }),
    grade === 'wasted'
      ? say.alreadyRuledOut(guess)
      : grade !== 'best' && say.couldLeave({ yours: mostLeft(guess), best: mostLeft(best.min) }),
  )
}

/** After the end: each guess graded, the best guesses there, and skill against luck. */
export const GameReview = forwardRef<HTMLDivElement, GameReviewProps>(function GameReview(
  { game, labels, locale, amount, ...props },
  ref,
) {
  const inherited = findInternals(game, 'GameReview')?.words
  const words = useWords<ReviewLabels>(reviewLabels, { labels, locale, amount }, inherited)
  const { say, format, write } = words
  // A side of a duel ends with the duel, whatever its own turns say.
  const status = 'status' in game ? game.status : standing(game).status
  // The maths holds for plain rules only.
  if (status === 'playing' || game.closeness) return null

  const turns = reviewRound(game)
  return (
    <div {...rootProps('gg-review', props, { role: 'group', 'aria-label': say.review })} ref={ref}>
      <p className="gg-summary" dir="auto">
        <strong className="gg-headline">{say.review}</strong>{' '}
        <span>{turns.length ? say.skillAndLuck(accountOf(game, turns)) : say.nothingToReview}</span>
      </p>
      {turns.length > 0 && (
        <>
          <p className="gg-note" dir="auto">
            {say.whyBest}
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
                <TurnText guess={write(turn.guess)} verdict={say[turn.verdict]} />{' '}
                <span className="gg-grade">{say[`${turn.grade}Grade`]}</span>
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
