import type { AnswerChoices } from 'react-guess-game/engine'
import type { Entries } from './entries'
import { readAnswer } from './read-answer'

const OTHER_NUMBERS = ['lowest', 'highest', 'zeroAt', 'win', 'hot', 'warm']
const YEAR_DIGITS = /^-?(\p{Nd}{1,4}|\p{Nd}[,.\s]\p{Nd}{3})$/u
const MARK = /[.,\u066b\u066c]/

/** Every number of the entries as a locale reads it, or `null` if it cannot read the answer. */
function valuesIn(entries: Entries, locale: string): string | null {
  const answer = readAnswer({ ...entries, locale, style: null }, locale)
  if (!answer.ok) return null
  const texts = Object.entries(entries).filter(([name]) => OTHER_NUMBERS.includes(name))
  return JSON.stringify([answer.numbers, texts.map(([, text]) => answer.readAlike(String(text)))])
}

/** The entries take the page's locale as soon as that changes none of their numbers. */
function localeFor(entries: Entries, pageLocale: string): string {
  if (!entries.locale || entries.locale === pageLocale) return pageLocale
  const values = valuesIn(entries, entries.locale)
  return values && values === valuesIn(entries, pageLocale) ? pageLocale : entries.locale
}

/** The choices that somebody made. A question that came to the editor also has some that change nothing. */
function madeChoices(entries: Entries, locale: string): AnswerChoices {
  if (!entries.style) return entries.choices
  const matters = ([name]: [string, unknown]): boolean =>
    valuesIn({ ...entries, choices: { ...entries.choices, [name]: undefined } }, locale) !==
    valuesIn(entries, locale)
  return Object.fromEntries(Object.entries(entries.choices).filter(matters))
}

/** The choices that still apply. They outlast a half-typed answer, as the 166 between 1665 and 1666. */
function choicesFor(answer: string, choices: AnswerChoices): AnswerChoices {
  if (!answer) return {}
  const { isYear, decimalMark, ...others } = choices
  return {
    ...others,
    ...((isYear === false || (isYear && YEAR_DIGITS.test(answer))) && { isYear }),
    ...(decimalMark && MARK.test(answer) && { decimalMark }),
  }
}

/** Whether a new wording says something else about the answer, as "in kg" does. */
function changesReading(entries: Entries, question: string, locale: string): boolean {
  const plain = { ...entries, choices: {} }
  return valuesIn(plain, locale) !== valuesIn({ ...plain, question }, locale)
}

/** The entries after the maker has changed some. What the answer counts is read again if it may have changed. */
export function changeEntries<Draft extends Entries>(
  draft: Draft,
  change: Partial<Draft>,
  pageLocale: string,
): Draft {
  const locale = localeFor(draft, pageLocale)
  const changed = { ...draft, locale, ...change }
  if ('answer' in change || 'unit' in change) {
    const choices = choicesFor(changed.answer.trim(), madeChoices(draft, locale))
    return { ...changed, choices, style: null, ...change }
  }
  if (draft.style && 'question' in change && changesReading(draft, changed.question, locale))
    return { ...changed, choices: madeChoices(draft, locale), style: null, ...change }
  return changed
}
