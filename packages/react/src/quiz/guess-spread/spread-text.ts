import type { SpreadLabels } from '@core/language/labels/spread'
import type { Words, Writing } from '@core/language/words'
import { styleOf } from '@engine/amount'
import type { Spread } from '@engine/spread'
import { valueOfColumn } from './spread-layout'

function writeDigits(
  value: number,
  { amount = {}, format }: Writing,
  options: Intl.NumberFormatOptions,
): string {
  const useGrouping = amount.grouping === false ? false : undefined
  return format(value / 10 ** (amount.decimals ?? 0), { useGrouping, ...options })
}

/** A tick has no unit or suffix: the marks have them, and ticks have little room. */
export const writeTick = (value: number, writing: Writing): string =>
  writeDigits(value, writing, { maximumFractionDigits: writing.amount?.decimals ?? 0 })

/** The crowd's guess may end in a half, which takes one more decimal than the amount has. */
export function writeCrowd(crowd: number, writing: Writing): string {
  if (Number.isInteger(crowd)) return writing.write(crowd)
  const { amount = {} } = writing
  const digits = (amount.decimals ?? 0) + 1
  const text = writeDigits(crowd, writing, {
    ...styleOf(amount),
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  })
  return amount.suffix ? `${text}\u00a0${amount.suffix}` : text
}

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
