import type { SpreadLabels } from '@core/language/labels/spread'
import type { Words } from '@core/language/words'
import { writeCrowd } from '@core/quiz/spread-numbers'
import type { Spread } from '@engine/spread'
import { valueOfColumn } from './spread-layout'

export const countText = ({ count }: Spread, { say }: Words<SpreadLabels>): string =>
  count ? say.spreadCount(count) : say.spreadEmpty

/** What the picture shows, in words. */
export function describeSpread(
  spread: Spread,
  mine: number | undefined,
  words: Words<SpreadLabels>,
): string {
  const { secret, crowd, columns, below, above } = spread
  const { say, write } = words
  const filled = columns.flatMap((count, index) => (count ? valueOfColumn(spread, index) : []))
  const tallest = Math.max(...columns)
  const peak = columns.indexOf(tallest)
  const hasOnePeak = tallest > 1 && peak === columns.lastIndexOf(tallest)
  const sentences = [
    countText(spread, words),
    `${say.spreadAnswer}: ${write(secret)}`,
    crowd !== null && `${say.spreadCrowd}: ${writeCrowd(crowd, words)}`,
    mine !== undefined && `${say.spreadMine}: ${write(mine)}`,
    filled.length > 1 && say.spreadRange({ min: filled[0]!, max: filled.at(-1)! }),
    hasOnePeak && say.spreadPeak(valueOfColumn(spread, peak)),
    below && say.spreadBelow(below),
    above && say.spreadAbove(above),
  ]
  return `${sentences.filter(Boolean).join('. ')}.`
}
