import type { WriteAmount } from '@core/language/words'
import { countOf } from '@engine/range'
import type { ReviewedTurn } from '@engine/review'
import type { ReactElement } from 'react'
import type { Stretch } from './funnel'

interface TurnBarProps {
  turn: ReviewedTurn
  stretch: Stretch
  /** The room for a number at each end, from 0 to 100. */
  margin: number
  write: WriteAmount
}

const OUTSIDE = 2

/** The range that was left, the best stretch in it, and where the guess fell. */
export function TurnBar({ turn, stretch, margin, write }: TurnBarProps): ReactElement {
  const { range, best, guess, verdict } = turn
  const scale = (100 - 2 * margin) / 100
  const start = margin + stretch.start * scale
  const end = start + stretch.width * scale
  const at = (value: number): number =>
    start + ((value - range.min) / countOf(range)) * (end - start)
  // A guess that was ruled out is drawn just outside the bar, however far off it was.
  const mark = Math.min(end + OUTSIDE, Math.max(start - OUTSIDE, at(guess + 0.5)))
  const percent = (place: number): string => `${place.toFixed(2)}%`
  const between = (from: number, to: number): { x: string; width: string } => ({
    x: percent(from),
    width: percent(Math.max(0.8, to - from)),
  })

  return (
    <svg
      aria-hidden
      className="gg-funnel"
      width="100%"
      height="28"
      fill="currentColor"
      direction="ltr"
    >
      <rect className="gg-left" {...between(start, end)} y="13" height="14" rx="3" opacity="0.2" />
      <rect className="gg-best" {...between(at(best.min), at(best.max + 1))} y="13" height="14" />
      <rect className="gg-mark" data-verdict={verdict} x={percent(mark)} width="4" height="8" />
      <text x={percent(start)} dx="-4" y="24" textAnchor="end">
        {write(range.min)}
      </text>
      {range.min < range.max && (
        <text x={percent(end)} dx="4" y="24">
          {write(range.max)}
        </text>
      )}
    </svg>
  )
}
