const MAX_LENGTH = 64

const DIGIT = /\p{Nd}/u

// A sign; digits, either plain or in groups of three (or India's two) with one mark; a fraction.
const NUMBER =
  /^[+-]?(?=\D?\d)([1-9]\d{0,2}([ ',.\u066c])(?:\d{2,3}\2)*\d{3}|\d*)(?:([,.\u066b])(\d*))?$/

// Unicode lays out every script's digits in a row of ten, from zero.
function digitValue(digit: string): string {
  const point = digit.codePointAt(0)!
  let before = 0
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++
  return String(before % 10)
}

// Patterns are written with escapes, since a page with no charset would garble the letters.
const SIGNS: readonly [typed: RegExp, meant: string][] = [
  // Invisible marks of direction, and the selector that makes a sign an emoji.
  [/\p{Cf}|\ufe0f/gu, ''],
  // Every dash, the minus signs, and the long vowel that a Japanese keyboard gives for that key.
  [/[\p{Dash}\u02d7\u2796\u30fc\uff70]/gu, '-'],
  [/[`\u00b4\u02bc\u2018\u2019\u2032]/g, "'"],
  [/[\u060c\u3001]/g, ','],
  [/[\u06d4\u3002]/g, '.'],
  [/\s+/g, ' '],
]

function toAscii(text: string): string {
  // Only wide and small signs are normalised, because NFKC on the whole text would turn 5² into 52.
  let plain = text.replace(/[\ufe50-\uff65]/g, (sign) => sign.normalize('NFKC'))
  for (const [typed, meant] of SIGNS) plain = plain.replace(typed, meant)
  return plain.replace(/\p{Nd}/gu, digitValue).trim()
}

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
