import { describe, expect, it } from 'vitest'
import { cleanCode, cleanLine, isGoodName, nameKey } from './names'

const keyOf = (typed) => nameKey(cleanLine(typed))
const isAccepted = (typed) => isGoodName(cleanLine(typed))

describe('a name', () => {
  it.each([
    ['a zero-width space', 'Ana\u200b'],
    ['a space and a zero-width space', 'Ana \u200b'],
    ['a joiner inside', 'A\u200dna'],
    ['a soft hyphen', 'A\u00adna'],
    ['a variation selector', 'Ana\ufe0f'],
    ['a Hangul filler', 'Ana\u3164'],
    ['a blank Braille pattern', '\u2800Ana'],
    ['a mark of direction', '\u202eAna'],
    ['a full stop', 'Ana.'],
    ['capitals', 'ANA'],
    ['wide letters', 'Ａｎａ'],
  ])('with %s is the same as Ana', (_, typed) => {
    expect(keyOf(typed)).toBe(keyOf('Ana'))
  })

  it('is the same however its accents are encoded', () => {
    expect(keyOf('Jose\u0301')).toBe(keyOf('Jos\u00e9'))
  })

  it('differs from one that looks different', () => {
    const names = ['Ana', 'Anna', 'Ana B', 'Ana 2', 'Aña', 'राम', 'रमा', '🐱', '🐶', '?', '!']
    expect(new Set(names.map(keyOf)).size).toBe(names.length)
  })

  it.each([
    ['nothing', ''],
    ['spaces', ' \t\n\u00a0\u3000'],
    ['zero-width characters', '\u200b\u200c\u200d\u2060\ufeff'],
    ['Hangul fillers', '\u3164\uffa0\u115f\u1160'],
    ['a blank Braille pattern', '\u2800'],
    ['a blank note head', '\u{1d159}'],
    ['an accent alone', '\u0301'],
    ['control characters', '\0\u0007\u202e'],
    ['half a surrogate pair', '\ud83d'],
  ])('of %s is refused, since it shows nothing', (_, typed) => {
    expect(isAccepted(typed)).toBe(false)
  })

  it.each(['Ana', "O'Neil", '李', 'अनु', 'ليلى', '7', '🐱'])('may be %s', (typed) => {
    expect(isAccepted(typed)).toBe(true)
  })

  it.each(['a', '🐱'])('may have 24 of %s, and no more', (character) => {
    expect([24, 25].map((count) => isAccepted(character.repeat(count)))).toEqual([true, false])
  })

  it('is kept on one line, with the joiners that its script needs', () => {
    expect(cleanLine('  Ana\n\tMaría\0 ')).toBe('Ana María')
    expect(cleanLine('علی\u200cرضا')).toBe('علی\u200cرضا')
  })
})

describe("a room's code", () => {
  it.each([
    ['small letters', 'bc2479'],
    ['spaces, a dash and a full stop', ' BC2 - 479.'],
    ['Devanagari digits', 'BC२४७९'],
    ['Arabic digits', 'BC٢٤٧٩'],
    ['Persian digits', 'BC۲۴۷۹'],
    ['wide characters', 'ＢＣ２４７９'],
    ['invisible marks', '\u200eBC\u200b2479'],
  ])('may be typed with %s', (_, typed) => {
    expect(cleanCode(typed)).toBe('BC2479')
  })
})
