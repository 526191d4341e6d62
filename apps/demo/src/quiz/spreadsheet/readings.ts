// A row can have several readings: 1,250 by its mark, 1969 as a year, and "billion" by its language.
import type { DecimalMark, Question } from 'react-guess-game/engine'
import { readQuestion, type Cells, type Fault } from './read-question'

export interface Notation {
  /** The languages that the sheet's words may be in, the likeliest first. */
  readonly locales: readonly string[]
  readonly decimalMark: DecimalMark
}

const YEARS = { min: 1000, max: 2100 }

export function withoutRepeats(questions: readonly Question[]): Question[] {
  return [...new Map(questions.map((question) => [JSON.stringify(question), question])).values()]
}

/** Each way to read a row, the likeliest first, or why there is none. */
export function readingsOf(cells: Cells, { locales, decimalMark }: Notation): Question[] | Fault {
  const tried = locales.map((locale) => ({
    locale,
    read: readQuestion(cells, { locale, decimalMark }),
  }))
  const good = tried.flatMap(({ locale, read }) => ('code' in read ? [] : { locale, ...read }))
  if (good.length === 0) return tried[0]!.read as Fault

  // A language that does not know the "Mio." of "1,5 Mio." keeps it as a suffix, and so reads less.
  const unread = good.map(({ question }) => question.amount?.suffix?.length ?? 0)
  const known = good.filter((_, index) => unread[index] === Math.min(...unread))
  const { locale, question, otherChoices } = known[0]!
  const inOtherLanguages = known.filter((other) => other.question.secret !== question.secret)

  // The other mark is always tried, since it may change only a bound.
  const otherMark: DecimalMark = decimalMark === '.' ? ',' : '.'
  // A column that groups its thousands shows the year 1969 as 1,969.
  const { secret = 0, amount } = question
  const asYear = !amount && secret >= YEARS.min && secret <= YEARS.max ? [{ isYear: true }] : []
  const byChoice = [{ decimalMark: otherMark }, ...otherChoices, ...asYear]
    .map((choice) => readQuestion(cells, { locale, decimalMark, ...choice }))
    .flatMap((read) => ('code' in read ? [] : read))
  return withoutRepeats([
    question,
    ...[...byChoice, ...inOtherLanguages].map((each) => each.question),
  ])
}
