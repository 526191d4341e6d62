import { drawSecret } from '@engine/secret'

// No vowels, no digits that stand in for them, and no two signs that look alike.
const SIGNS = 'CDFHJKMNPRTVWX256789'
const LENGTH = 6

export function newCode(): string {
  const draw = (): string => SIGNS[drawSecret({ min: 0, max: SIGNS.length - 1 })]!
  for (;;) {
    const code = Array.from({ length: LENGTH }, draw).join('')
    // Three letters in a row can hint at a word even without its vowels.
    if (!/\D{3}/.test(code)) return code
  }
}
