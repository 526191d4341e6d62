import { parseAnswer, writeQuizNumber } from 'react-guess-game/engine'
import type { Amount, Distance, Question } from 'react-guess-game/engine'
import type { Entries, Style } from './entries'

/** Whether these words start with one such as "million". */
export function hasScaleWord(words: string, locale: string): boolean {
  const read = parseAnswer('1', { unit: words, locale })
  return read.ok && read.numbers.secret! >= 1000
}

/** The short name of one of `Intl`'s units. */
export const unitName = (unit: string, locale: string): string =>
  new Intl.NumberFormat(locale, { style: 'unit', unit })
    .formatToParts(100)
    .find(({ type }) => type === 'unit')!.value

/** What the unit's field says for an amount. */
export const nameOfAmount = ({ currency, unit, suffix }: Amount, locale: string): string =>
  [currency, unit && unitName(unit, locale), suffix].filter(Boolean).join(' ')

/** Whether the amount's suffix multiplies its numbers. The m of `£5m` does, and that of `5 m` does not. */
export const isScaled = ({ currency = '', suffix }: Amount, locale: string): boolean =>
  !!suffix && hasScaleWord(`${currency} ${suffix}`, locale)

const typeable = (text: string): string => text.replace(/\s/g, ' ').replace(/\p{Cf}/gu, '')

/** A bound or a distance. It has no unit, so that it still fits when the answer gets another. */
export function writeBare(value: Distance | undefined, style: Style, locale: string): string {
  if (value === undefined) return ''
  if (typeof value === 'string') return `${parseFloat(value).toLocaleString(locale)}%`
  const { amount = {}, year } = style
  const { decimals, suffix } = amount
  const bare = { year, amount: { decimals, ...(isScaled(amount, locale) && { suffix }) } }
  return typeable(writeQuizNumber(value, bare, { locale, isUnmistakable: true }))
}

/** The entries that give this question back. */
export function writeEntries(given: Partial<Question>, locale: string): Entries {
  const { question = '', secret, amount, year, guessDecimals, picture } = given
  const style = {
    ...(amount && { amount }),
    ...(year && { year }),
    ...(guessDecimals !== undefined && { guessDecimals }),
  }
  const isLater = secret === undefined
  return {
    question,
    answer: isLater
      ? ''
      : typeable(writeQuizNumber(secret, style, { locale, isUnmistakable: true })),
    unit: isLater ? nameOfAmount(amount ?? {}, locale) : '',
    lowest: writeBare(given.min, style, locale),
    highest: writeBare(given.max, style, locale),
    picture: picture?.src ?? '',
    pictureAlt: picture?.alt ?? '',
    locale,
    choices: { isYear: !!year },
    style,
  }
}

/** In the formats of version 1, a bare `5` beside the suffix "million" meant five million. */
export const withScaleWord = (text: string, amount: Amount, locale: string): string =>
  /\p{Nd}\s*$/u.test(text) && isScaled(amount, locale) ? `${text.trim()} ${amount.suffix}` : text
