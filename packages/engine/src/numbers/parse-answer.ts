// Reads an answer as its maker says it. The words beside it give the question its unit, and then the
// reader of guesses reads the number, so an answer is always read as the same guess would be.
import { LONGEST_SUFFIX, type Amount } from '../amount'
import type { Question } from '../quiz'
import { plainText } from '../typed-text'
import { shift } from './decimal'
import { findCurrency, findUnit } from './find-unit'
import {
  LONGEST_TEXT,
  parseQuizNumber,
  type NumberFault,
  type QuizNumberReading,
} from './parse-quiz-number'
import { decimalMarkOf, splitNumber, type DecimalMark, type SplitNumber } from './split-number'
import { cached, eraKeysOf, keyOf, splitScale } from './words'

/** What the maker can decide where an answer has two readings. */
export interface AnswerChoices {
  /** Decides 1,250 and 1.250. By default it is the locale's. */
  readonly decimalMark?: DecimalMark | undefined
  /** By default, a bare number from 1000 to 2100 is a year. */
  readonly isYear?: boolean | undefined
  /** Whether the m of `100m` is metres. By default it is a million, unless the wording asks for a length. */
  readonly isMetres?: boolean | undefined
}

export interface AnswerOptions extends AnswerChoices {
  /** @defaultValue 'en' */
  readonly locale?: string | undefined
  /** The question's wording. */
  readonly question?: string | undefined
  /** A unit that is given apart from the answer, such as `kg`, `£ million` or `people`. */
  readonly unit?: string | undefined
  /** The currency that a sign such as `$` means. By default it is that of the locale's region. */
  readonly currency?: string | undefined
}

export type AnswerReading =
  | {
      readonly ok: true
      /** To spread onto a question. An empty answer gives no secret. */
      readonly numbers: Pick<Question, 'secret' | 'amount' | 'year'>
      /** For each other way to read the answer, the choice that gives it. */
      readonly otherChoices: readonly AnswerChoices[]
      /** Reads a bound or a distance of the same question. */
      readonly readAlike: (text: string) => QuizNumberReading
    }
  | ({ readonly ok: false; readonly field: 'answer' | 'unit' } & NumberFault)

/** What the words beside a number say. */
interface Named {
  readonly amount: Amount
  readonly power: number
  readonly hasEra?: boolean
}

const YEARS = { min: 1000, max: 2100 }
const ASKS_FOR_LENGTH =
  /\b(long|tall|high|far|deep|wide|height|length|distance|depth|width|met(re|er)s?)\b/i

// Words that carry on the number, as in "2 and a half", "3 to 4" or "14th", and so are no unit.
const CARRIES_ON =
  /^(and|or|to|y|o|a|et|ou|und|bis|x|st|nd|rd|th|am|pm|ish)\b|\b(half|halves|thirds?|quarters?|dozens?|hundreds?)$/i
// A scale word that is misspelt, or of another language. As a suffix it would be no more than a label.
const LIKE_SCALE_WORD = /^(m|b|tr)il+([ijy]?[o\u00f3]n|[ij]ard)/i
const ASKS_FOR_WEIGHT = /\b(weigh|heavy|mass)/i
// The only digits of a unit are those of m2, or of "per 1,000".
const UNIT =
  /^[\p{L}\p{S}\u2030\u00b0](\D*(\p{L}[23])?|[23]|\D*(\b(per|por|pour|pro|je|in) |\/ ?)\d.*)$/iu
const UP_TO_WORDS =
  /^(\P{Nd}*)\p{Nd}(?:[\p{Nd}\s'\u2019,.\u066b\u066c]*\p{Nd})?(?:e[+-]?\d+)?(?:[,.:]--?$)?(.*)$/isu

const monthKeysOf = cached((locale: string): string[] =>
  Array.from({ length: 12 }, (_, month) => new Date(2000, month)).flatMap((day) =>
    [locale, 'en'].flatMap((tag) =>
      (['long', 'short'] as const).map((month) => keyOf(day.toLocaleDateString(tag, { month }))),
    ),
  ),
)

/** Text with plain spaces and signs, which keeps its capitals. */
const tidy = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()

const isEra = (text: string, locale: string): boolean =>
  [...eraKeysOf(1, locale), ...eraKeysOf(-1, locale)].includes(keyOf(text))

/** One currency, unit or suffix. `null` if the text can be none of them. */
function readName(
  name: string,
  { locale = 'en', currency: usual, question = '' }: AnswerOptions,
): Amount | null {
  if (!keyOf(name)) return {}
  if (
    CARRIES_ON.test(name) ||
    LIKE_SCALE_WORD.test(name) ||
    monthKeysOf(locale).includes(keyOf(name))
  )
    return null
  const isWeight = /^(pound|stone)$/.test(keyOf(name)) && ASKS_FOR_WEIGHT.test(question)
  const unit = isWeight ? keyOf(name) : findUnit(name, locale)
  if (unit) return { unit }
  const currency = findCurrency(name, locale, usual)
  if (currency) return { currency }
  return name.length <= LONGEST_SUFFIX && UNIT.test(name) ? { suffix: name } : null
}

function readNames(
  before: string,
  after: string,
  isMillion: boolean,
  options: AnswerOptions,
): Named | null {
  const { locale = 'en' } = options
  const [leadingPower, sign] = splitScale(before, locale)
  const first = isEra(sign, locale) ? {} : readName(sign, options)
  // Only money, and in some languages a percentage, is named before its number.
  if (!first || first.suffix || (first.unit && first.unit !== 'percent')) return null

  // Beside no money, a unit's name comes before a scale word's, as with m, l and t.
  const isUnit = !first.currency && !isMillion && (after === 't' || !!findUnit(after, locale))
  if (!isUnit && (isEra(sign, locale) || isEra(after, locale)))
    return { amount: {}, power: 0, hasEra: true }
  const [power, rest] = isUnit ? [0, after] : splitScale(after, locale)
  const last = readName(rest, options)
  if (!last || (first.currency && last.unit)) return null
  return { amount: { ...first, ...last }, power: leadingPower + power }
}

/** A unit on its own, as a spreadsheet's column has it: `kg`, `£m` or `in millions`. */
function readUnit(text: string, options: AnswerOptions): Named | null {
  const [, sign = '', rest = ''] = /^(?:in (?=\S))?([A-Z]*\p{Sc}|[A-Z]{3}(?= ))? ?(.*)$/u.exec(
    tidy(text),
  )!
  return readNames(sign, rest, rest === 'M', options) ?? readNames('', tidy(text), false, options)
}

const couldBeYear = ({ value, before, after }: SplitNumber): boolean =>
  !before && !after && Number.isInteger(value) && value >= YEARS.min && value <= YEARS.max

/** Reads an answer such as `£198m`, `8,849 m`, `88 keys` or `1066 AD`, and finds out what it counts. */
export function parseAnswer(text: string, options: AnswerOptions = {}): AnswerReading {
  const { locale = 'en', question = '', decimalMark = decimalMarkOf(locale) } = options
  const column = readUnit(options.unit ?? '', options)
  if (!column) return { ok: false, field: 'unit', code: 'unknown-word', word: options.unit! }

  const isEmpty = !plainText(text)
  const split = text.length <= LONGEST_TEXT ? splitNumber(plainText(text), decimalMark) : null
  const [, lead = '', tail = ''] = UP_TO_WORDS.exec(tidy(text)) ?? []
  const hasColumn = Object.keys(column.amount).length > 0
  const mayBeMetres = !hasColumn && tail === 'm' && !split?.before
  const isMetres = mayBeMetres && (options.isMetres ?? ASKS_FOR_LENGTH.test(question))
  const isMillion = tail.trim() === 'M' || (tail === 'm' && !isMetres)
  const before = lead.replace(/[\p{Dash}+]|(^|\P{L})[.,]$/gu, '$1').trim()
  const own = readNames(before, tail.trim(), isMillion, options)
  const isDecade = tail === 's' && !!split && couldBeYear({ ...split, after: '' })
  if (!isEmpty && (!split || !own || isDecade))
    return { ok: false, field: 'answer', code: 'not-a-number' }

  // Beside 1969, "year" as the unit means a date, and not 1,969 years.
  const mayBeYear =
    !!split && couldBeYear(split) && !column.power && (!hasColumn || column.amount.unit === 'year')
  const isLikelyYear = mayBeYear && !split.isGrouped
  const isPlain = mayBeYear || (!hasColumn && !Object.keys(own!.amount).length && !own!.power)
  const year = own!.hasEra || column.hasEra || (isPlain && (options.isYear ?? isLikelyYear))
  // The column's unit wins, so an answer in another unit is converted or refused. Money adds to a suffix.
  const currency = column.amount.suffix && own!.amount.currency
  const amount = year
    ? {}
    : hasColumn
      ? { ...(currency && { currency }), ...column.amount }
      : own!.amount
  const style = { ...(Object.keys(amount).length > 0 && { amount }), ...(year && { year }) }

  function readAlike(typed: string): QuizNumberReading {
    const read = parseQuizNumber(typed, { ...style, question }, { ...options, isAnswer: true })
    const words = splitNumber(plainText(typed), decimalMark)?.after ?? ''
    if (!read.ok || !column!.power || splitScale(words, locale)[0]) return read
    return parseQuizNumber(shift(read.value, column!.power), {}, { isAnswer: true })
  }

  const read = isEmpty ? undefined : readAlike(text)
  if (read && !read.ok) return { ...read, field: 'answer' }
  if (year && read && !Number.isInteger(read.value))
    return { ok: false, field: 'answer', code: 'not-whole', decimals: 0 }
  const otherChoices: AnswerChoices[] = []
  if (split?.isAmbiguous) otherChoices.push({ decimalMark: decimalMark === '.' ? ',' : '.' })
  if (mayBeYear && (year || !split.isGrouped)) otherChoices.push({ isYear: !year })
  if (mayBeMetres) otherChoices.push({ isMetres: !isMetres })
  return {
    ok: true,
    numbers: { ...(read && { secret: read.value }), ...style },
    otherChoices,
    readAlike,
  }
}
