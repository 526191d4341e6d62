import { assertValid } from './assert'
import { countOf, assertRange, type NumberRange } from './range'

const DRAWS = 2 ** 32

const randomDraw = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!

// Shared links depend on every bit of this hash and of its input. Neither may ever change.
export function hashOf(text: string): number {
  let hash = 0
  for (let i = 0; i < text.length; i++) {
    // Mixing fully after each character keeps similar seeds, such as dates, unrelated.
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x9e3779b1)
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
    hash ^= hash >>> 13
  }
  return hash >>> 0
}

/**
 * Draws a number from the range, each one equally likely. With a `seed`, the same range gives the
 * same number on every device and in every release.
 */
export function drawSecret(range: NumberRange, seed?: string): number {
  assertRange(range)
  assertValid(seed === undefined || typeof seed === 'string', 'seed', seed, 'a string')
  const count = countOf(range)
  for (let attempt = 0; ; attempt++) {
    const draw =
      seed === undefined ? randomDraw() : hashOf(`${seed} ${range.min} ${range.max} ${attempt}`)
    // Draws past the last whole multiple of the count would favour the low numbers.
    if (draw < DRAWS - (DRAWS % count)) return range.min + (draw % count)
  }
}
