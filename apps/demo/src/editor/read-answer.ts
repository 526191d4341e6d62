import { parseAnswer, parseQuizNumber } from 'react-guess-game/engine'
import type { AnswerChoices, AnswerReading, QuizNumberReading } from 'react-guess-game/engine'
import type { Entries, Style } from './entries'

export type Answer = Extract<AnswerReading, { ok: true }> & { readonly numbers: Style }

/** Reads the answer in a style that is already known. */
export function readInStyle(entries: Entries, style: Style, pageLocale: string): Answer | null {
  const options = { locale: entries.locale || pageLocale, ...entries.choices, isAnswer: true }
  const readAlike = (text: string): QuizNumberReading =>
    parseQuizNumber(text, { ...style, question: entries.question }, options)
  const read = readAlike(entries.answer)
  if (!read.ok && read.code !== 'empty') return null
  const numbers = { ...(read.ok && { secret: read.value }), ...style }
  return { ok: true, numbers, otherChoices: [], readAlike }
}

/** The answer, what it counts, and the other ways to read it. */
export function readAnswer(
  entries: Entries,
  pageLocale: string,
): Answer | Extract<AnswerReading, { ok: false }> {
  const { question, answer, unit, choices, style } = entries
  const locale = entries.locale || pageLocale
  const found = parseAnswer(answer, { ...choices, locale, question, unit })
  const read = (style && readInStyle(entries, style, locale)) ?? found
  if (!read.ok) return read

  // An answer that comes later has no digits to show that it is a year.
  const mayBeYear = !!question.trim() && !(answer + unit).trim()
  const others: readonly AnswerChoices[] = found.ok ? found.otherChoices : []
  // A year that the maker chose can be taken back, whatever its digits have become.
  const isChosenYear = !style && choices.isYear && read.numbers.year
  const addsYear = (mayBeYear || isChosenYear) && !others.some((other) => 'isYear' in other)
  return { ...read, otherChoices: addsYear ? [...others, { isYear: !read.numbers.year }] : others }
}

/** The entries with another of the answer's readings. */
export const withChoice = ({ choices }: Entries, choice: AnswerChoices): Partial<Entries> => ({
  choices: { ...choices, ...choice },
  style: null,
})
