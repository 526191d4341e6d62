import { styleOf } from '@engine/amount'
import type { Writing } from '../language/words'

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
