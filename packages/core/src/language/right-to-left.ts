export const isRightToLeft = (locale: string): boolean => /^(ar|fa|he|ur)\b/.test(locale)

// A Hebrew or an Arabic letter, or the right-to-left mark.
const RIGHT_TO_LEFT = /[\u05d0-\u064a\u200f]/

/**
 * An amount that stays in one piece in a right-to-left sentence. Signs such as $ and the degree have
 * no direction, so without these invisible marks a browser shows US$ as $US.
 */
export function keptWhole(amount: string): string {
  const marked = amount
    .replace(/ /g, '\u00a0')
    .replace(/[A-Z]\p{Sc}/u, '$&\u200e')
    .replace(/\u00b0[\u0621-\u064a]/, '\u200f$&')
  // An isolate, so that the words around it cannot reorder it.
  return `${RIGHT_TO_LEFT.test(amount) ? '\u2067' : '\u2066'}${marked}\u2069`
}
