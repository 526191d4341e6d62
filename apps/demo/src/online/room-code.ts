// The Arabic and the Persian digits both start at a multiple of 16.
const ARABIC_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/g

/** A typed code, or the code of a pasted link, in the few signs that an address can carry. */
export const codeIn = (typed: string): string =>
  typed
    .replace(/^.*\/room\/(\w*).*$/s, '$1')
    .normalize('NFKC')
    .replace(ARABIC_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase()
