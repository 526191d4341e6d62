import type { Entries } from './entries'
import { readAnswer } from './read-answer'

const OTHER_NUMBERS = ['lowest', 'highest', 'zeroAt', 'win', 'hot', 'warm']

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

/** The entries after the maker has changed some. A new answer or unit is read afresh. */
export function changeEntries<Draft extends Entries>(
  draft: Draft,
  change: Partial<Draft>,
  pageLocale: string,
): Draft {
  const isNewAnswer = 'answer' in change || 'unit' in change
  return {
    ...draft,
    locale: localeFor(draft, pageLocale),
    ...(isNewAnswer && { choices: {}, style: null }),
    ...change,
  }
}
