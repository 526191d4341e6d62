'use client'

import { reviewLabels, type ReviewLabels } from '@core/language/labels/review'
import type { LanguageProps } from '@core/language/words'
import { spaced } from '@core/message'
import { losingTurn } from '@engine/dodger'
import { reviewRound, type ReviewedTurn } from '@engine/review'
import { standing, type Round } from '@engine/round'
import { forwardRef, useState, type ReactElement } from 'react'
import { Button } from '../../controls/button'
import { findInternals } from '../../hooks/internals'
import { useWords } from '../../hooks/use-words'
import { TurnText } from '../guess-history/turn-text'
import { flag, rootProps, type RootProps } from '../root'
import { accountOf } from './account'
import { funnelOf } from './funnel'
import { answerOf, dodgerAnswerOf, reasonFor } from './review-text'
import { TurnBar } from './turn-bar'

/** Props of `GameReview`. */
export interface GameReviewProps extends RootProps, LanguageProps<ReviewLabels> {
  /** A game, or any plain round. */
  game: Round
  /**
   * The round was judged by `dodge`: it names the guess that lost it, and never speaks of luck.
   * @defaultValue false
   */
  dodger?: boolean | undefined
}

/** After the end: skill or luck, and a row for each guess that shows the range closing in. */
export const GameReview = forwardRef<HTMLDivElement, GameReviewProps>(function GameReview(
  { game, dodger, labels, locale, amount, ...props },
  ref,
) {
  const inherited = findInternals(game, 'GameReview')?.words
  const words = useWords<ReviewLabels>(reviewLabels, { labels, locale, amount }, inherited)
  const { say, format, write } = words
  const [showsDetail, showDetail] = useState(false)
  // A side of a duel ends with the duel, whatever its own turns say.
  const status = 'status' in game ? game.status : standing(game).status
  // The maths holds for plain rules only.
  if (status === 'playing' || game.closeness) return null

  const turns = reviewRound(game)
  const funnel = funnelOf(turns)
  const title = dodger ? say.dodgerReview : say.review
  const answer = dodger ? dodgerAnswerOf : answerOf
  const lostAt = dodger ? losingTurn(game) : null
  const longestEnd = Math.max(write(game.rules.min).length, write(game.rules.max).length)
  const margin = Math.min(30, 3 + longestEnd * 2.4)

  function row(turn: ReviewedTurn, index: number): ReactElement {
    const isLucky = turn.verdict === 'correct' && turn.grade === 'poor'
    const grade =
      index === lostAt ? say.lostHere : isLucky ? say.luckyGrade : say[`${turn.grade}Grade`]
    return (
      <li
        key={index}
        className="gg-turn"
        data-turn={format(index + 1)}
        data-verdict={turn.verdict}
        data-grade={turn.grade}
        data-lucky={flag(isLucky)}
        data-lost-here={flag(index === lostAt)}
      >
        <TurnText guess={write(turn.guess)} verdict={say[turn.verdict]} />{' '}
        <span className="gg-grade">{grade}</span>
        <TurnBar turn={turn} stretch={funnel[index]!} margin={margin} write={write} />
        <p className="gg-note" dir="auto">
          {reasonFor(turn, words)}
        </p>
      </li>
    )
  }

  // A screen reader always has the detail. The button only puts it on the screen.
  return (
    <div
      {...rootProps('gg-review', props, { role: 'group', 'aria-label': title })}
      ref={ref}
      data-detail={flag(showsDetail)}
    >
      <p className="gg-summary" dir="auto">
        <strong className="gg-headline">{title}</strong>{' '}
        <span>{turns.length ? answer(game, turns, words) : say.nothingToReview}</span>
      </p>
      {turns.length > 0 && (
        <>
          <p className="gg-key" aria-hidden>
            <span className="gg-left">{say.keyLeft}</span>{' '}
            <span className="gg-best">{say.keyBest}</span>
          </p>
          <ol className="gg-graded">{turns.map(row)}</ol>
          <p className="gg-note" dir="auto">
            {spaced(!dodger && say.skillAndLuck(accountOf(game, turns)), say.whyBest)}
          </p>
          <Button className="gg-quiet" onClick={() => showDetail(!showsDetail)}>
            {showsDetail ? say.hideDetailButton : say.showDetailButton}
          </Button>
        </>
      )}
    </div>
  )
})
