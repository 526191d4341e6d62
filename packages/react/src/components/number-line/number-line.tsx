'use client'

import { countOf } from '@engine/range'
import { endsInHit, standing, type Round } from '@engine/round'
import { forwardRef } from 'react'
import { flag, rootProps, type RootProps } from '../root'
import { findInternals } from '../../hooks/internals'
import type { LanguageProps } from '@core/language/words'
import { useWords } from '../../hooks/use-words'
import { lineLabels, type LineLabels } from '@core/language/labels/line'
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
  { game, labels, locale, amount, ...props },
  ref,
) {
  const inherited = findInternals(game, 'NumberLine')?.words
  const { say, write } = useWords(lineLabels, { labels, locale, amount }, inherited)
  const { rules, turns } = game
  const { range } = standing(game)
  const view = viewFor(game)
  const isFound = endsInHit(game)
  const ends = range.min < range.max ? write(range.min) + write(range.max) : write(range.min)

  return (
    <div
      {...rootProps('gg-line', props, {
        role: 'img',
        'aria-label': say.numberLine({ whole: rules, range }),
      })}
      ref={ref}
      data-found={flag(isFound)}
      data-zoomed={flag(countOf(view) < countOf(rules))}
      data-size={sizeFor(ends.length)}
    >
      <div className="gg-count" dir="auto">
        {isFound ? say.found : say.numbersLeft(countOf(range))}
      </div>
      <div className="gg-range" dir="ltr">
        <span dir="ltr">{write(range.min)}</span>
        {/* Beside a minus, a dash would read as a subtraction. */}
        {range.min < range.max && <span>{range.min < 0 ? ' … ' : ' – '}</span>}
        {range.min < range.max && <span dir="ltr">{write(range.max)}</span>}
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
        <span dir="ltr">{write(rules.min)}</span> <span dir="ltr">{write(rules.max)}</span>
      </div>
    </div>
  )
})
