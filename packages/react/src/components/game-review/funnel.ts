import { countOf } from '@engine/range'
import type { ReviewedTurn } from '@engine/review'

/** Where a row's bar lies, from 0 to 100. */
export interface Stretch {
  readonly start: number
  readonly width: number
}

const NARROWEST = 10

/**
 * A bar for each turn's range, each inside the one before. Widths go by the count of halvings left,
 * since at true scale all but the first few would be slivers. Within a bar the scale is true.
 */
export function funnelOf(turns: readonly ReviewedTurn[]): Stretch[] {
  const stretches: Stretch[] = []
  for (const [index, { range }] of turns.entries()) {
    const share = Math.log(countOf(range)) / Math.log(countOf(turns[0]!.range))
    const width = NARROWEST + (100 - NARROWEST) * share
    const above = stretches[index - 1] ?? { start: 0, width }
    const isCutOnLeft = index > 0 && range.min > turns[index - 1]!.range.min
    stretches.push({ start: above.start + (isCutOnLeft ? above.width - width : 0), width })
  }
  return stretches
}
