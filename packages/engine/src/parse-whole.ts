const MAX_LENGTH = 64

const DIGIT = /\p{Nd}/u

// A sign; digits, either plain or in groups of three (or India's two) with one mark; a fraction.
const NUMBER = /^[+-]?(?=\D?\d)([1-9]\d{0,2}([ ',.٬])(?:\d{2,3}\2)*\d{3}|\d*)(?:([,.٫])(\d*))?$/

// Unicode lays out every script's digits in a row of ten, from zero.
function digitValue(digit: string): string {
  const point = digit.codePointAt(0)!
  let before = 0
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++
  return String(before % 10)
}

// Only full-width signs are normalised, because NFKC on the whole text would turn 5² into 52.
const toAscii = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/[＇-．]/g, (sign) => sign.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/’/g, "'")
    .replace(/،/g, ',')
    .replace(/\s+/g, ' ')
    .trim()

/**
 * Reads a whole number as people type it: in any script's digits, with a sign, grouping marks or a
 * zero fraction. Where the text has two readings in `locale`, it refuses and never guesses.
 */
export function parseWhole(
  text: string,
  locale = 'en',
):
  | { readonly ok: true; readonly value: number }
  | { readonly ok: false; readonly code: 'empty' | 'not-a-number' | 'not-whole' | 'ambiguous' } {
  if (text.length > MAX_LENGTH) return { ok: false, code: 'not-a-number' }
  const typed = toAscii(text)
  if (!typed) return { ok: false, code: 'empty' }

  const print = (value: number): string => toAscii(value.toLocaleString(locale))
  // Adding zero turns -0 into 0.
  const valueOf = (digits: string): number =>
    Number(digits.replace(/\D/g, '')) * (typed[0] === '-' ? -1 : 1) + 0

  // The locale's own way of writing comes first, however it groups.
  if (typed === print(valueOf(typed))) return { ok: true, value: valueOf(typed) }

  const [, whole, groupMark, point, fraction] = NUMBER.exec(typed) ?? []
  if (whole === undefined || (point && point === groupMark)) {
    return { ok: false, code: 'not-a-number' }
  }
  if (Number(fraction)) return { ok: false, code: 'not-whole' }

  // A lone comma or full stop is trusted only in the role that the locale gives it.
  const groupsHere = (mark: string): boolean => print(1e6).includes(mark)
  const ambiguous = point
    ? groupsHere(point)
    : /^\d+[,.]\d+$/.test(whole) && !groupsHere(groupMark!)
  return ambiguous ? { ok: false, code: 'ambiguous' } : { ok: true, value: valueOf(whole) }
}
