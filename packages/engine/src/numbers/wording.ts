// What a question's wording says of its answer, in English, Spanish, French and German.
import { findUnit } from './find-unit'
import { splitScale } from './words'

const LENGTH =
  /\b(long(?! (ago|did|does|do|has|have)\b)|tall|high|far|deep|wide|height|length|distance|depth|width|met(re|er)s?)\b/i
const WEIGHT = /\b(weigh|heavy|mass)/i
const YEAR =
  /\b(wh(at|ich) year|when|qu\u00e9 a\u00f1o|cu\u00e1ndo|quelle ann\u00e9e|quand|welchem jahr|wann)(?!\p{L})/iu
const HOW_MANY = /\b(how m(any|uch)|how (old|long)|cu\u00e1nt|combien|wie viel)/i
const COUNTED_IN = /\b(?:how many|in|en|cu\u00e1nt[oa]s|combien de|wie viele) (\p{L}+)/giu
// At the end of a clause, so that "in second place" is no time.
const MEASURED_IN = /(?:\b(?:in|en) |\()([\p{L}%\u00b0/]+) ?(?:[?,.:)]|$)/giu

/** Only English writes a million with a small m, so in any other language that is metres. */
export const asksForLength = (question: string, locale: string): boolean =>
  LENGTH.test(question) || new Intl.Locale(locale).language !== 'en'

export const asksForWeight = (question: string): boolean => WEIGHT.test(question)

export const asksForYear = (question: string): boolean =>
  YEAR.test(question) && !HOW_MANY.test(question)

const wordsAfter = (pattern: RegExp, question: string): string[] =>
  [...question.matchAll(pattern)].map(([, word]) => word!)

/** The unit of "What does the cake weigh in kg?" */
export const unitAskedIn = (question: string, locale: string): string | undefined =>
  wordsAfter(MEASURED_IN, question)
    .map((word) => findUnit(word, locale))
    .find(Boolean)

/** The scale word of "How many million people?" or "In millions, …". */
export function scaleAskedIn(question: string, locale: string): string | undefined {
  const word = wordsAfter(COUNTED_IN, question).find(
    (each) => each.length > 'mills'.length && splitScale(each, locale)[0],
  )
  // English says "9 million", though it asks "in millions".
  return locale.startsWith('en') ? word?.replace(/s$/, '') : word
}
