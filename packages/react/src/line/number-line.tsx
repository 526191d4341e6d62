'use client'

import { countOf } from '@engine/range'
import { endsInHit, standing, type Round } from '@engine/round'
import { forwardRef } from 'react'
import { flag, joinTokens, type RootProps } from '../components/root'
import { findWiring } from '../game/wiring'
import { useWords, type LanguageProps } from '../language/words'
import { lineLabels, type LineLabels } from './labels'
import { Track } from './track'
import { placeIn, viewFor } from './zoom'

/** Props of `NumberLine`. */
export interface NumberLineProps extends RootProps, LanguageProps<LineLabels> {
  /** A game, or any plain round. */
  game: Round
}

const sizeFor = (characters: number): string =>
  characters < 9 ? 'short' : characters < 13 ? 'medium' : characters < 19 ? 'long' : 'longest'

/**
 * What is left, what is ruled out and where the guesses fell. It zooms as the range shrinks, above
 * a thin line that keeps the whole range in sight. It is an image, and announces nothing.
 */
export const NumberLine = forwardRef<HTMLDivElement, NumberLineProps>(function NumberLine(
  { game, labels: ownLabels, locale, className, ...props },
  ref,
) {
  const inherited = findWiring(game, 'NumberLine')?.words
  const { labels, format } = useWords(lineLabels, { labels: ownLabels, locale }, inherited)
  const { rules, turns } = game
  const { range } = standing(game)
  const view = viewFor(game)
  const isFound = endsInHit(game)
  const ends = range.min < range.max ? format(range.min) + format(range.max) : format(range.min)

  return (
    <div
      role="img"
      aria-label={labels.numberLine({ whole: rules, range }, format)}
      {...props}
      ref={ref}
      className={joinTokens('gg-line', className)}
      data-found={flag(isFound)}
      data-zoomed={flag(countOf(view) < countOf(rules))}
      data-size={sizeFor(ends.length)}
    >
      <div className="gg-count" dir="auto">
        {isFound ? labels.found : labels.numbersLeft(countOf(range), format)}
      </div>
      <div className="gg-range" dir="ltr">
        <span dir="ltr">{format(range.min)}</span>
        {range.min < range.max && <span> – </span>}
        {range.min < range.max && <span dir="ltr">{format(range.max)}</span>}
      </div>
      <Track className="gg-track" view={view} range={range} turns={turns} />
      <svg
        aria-hidden
        className="gg-lens"
        width="100%"
        height="16"
        viewBox="0 0 100 1"
        preserveAspectRatio="none"
      >
        <path
          d={`M0 0H100L${placeIn(rules, view.max + 1)} 1H${placeIn(rules, view.min)}Z`}
          fill="currentColor"
          opacity="0.07"
        />
      </svg>
      <Track className="gg-overview" view={rules} range={range} turns={turns} />
      <div className="gg-ends" dir="ltr">
        <span dir="ltr">{format(rules.min)}</span> <span dir="ltr">{format(rules.max)}</span>
      </div>
    </div>
  )
})
