// Format 1 of docs/demo.md. People keep these links, so a change needs a new version.
import { fromUint8Array, toUint8Array } from 'js-base64'
import type { Puzzle } from 'react-guess-game'
import { checkPuzzle } from 'react-guess-game/engine'
import { checksumOf, hasChecksum } from '../share/checksum'

const VERSION = '1'
const MEMBERS = ['question', 'min', 'max', 'maxGuesses', 'secret', 'amount', 'closeness'] as const

/** Its own inverse. It keeps the answer from a glance or a base64 decoder, and no more. */
const scramble = (bytes: Uint8Array): Uint8Array =>
  bytes.map((byte, index) => byte ^ (index * 151 + 89))

/** The route that plays a puzzle. Every member must be given, as the form gives them. */
export function makePuzzleRoute(puzzle: Puzzle): string {
  const json = JSON.stringify(MEMBERS.map((member) => puzzle[member]))
  const packed = fromUint8Array(scramble(new TextEncoder().encode(json)), true)
  // The checksum is last and of one length, so it is plain where the link ends.
  return `/puzzle?v=${VERSION}&p=${packed}&c=${checksumOf(`${VERSION}.${packed}`)}`
}

function unpack(packed: string): Puzzle | null {
  try {
    const values: unknown[] = JSON.parse(new TextDecoder().decode(scramble(toUint8Array(packed))))
    const puzzle: Puzzle = Object.fromEntries(MEMBERS.map((name, index) => [name, values[index]]))
    return puzzle.secret === undefined || checkPuzzle(puzzle) ? null : puzzle
  } catch {
    return null
  }
}

/** The puzzle in a link's query, or why there is none. */
export function parsePuzzleQuery(query: string): Puzzle | 'damaged' | 'newer' {
  const given = new URLSearchParams(query)
  const version = given.get('v') ?? ''
  const packed = given.get('p') ?? ''
  if (!hasChecksum(given, `${version}.${packed}`)) return 'damaged'
  return version === VERSION ? (unpack(packed) ?? 'damaged') : 'newer'
}
