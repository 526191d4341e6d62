// Formats 1 and 2 of docs/demo.md. People keep these links, so a change needs a new version.
import { fromUint8Array, toUint8Array } from 'js-base64'
import type { Puzzle } from 'react-guess-game'
import { checkPuzzle } from 'react-guess-game/engine'
import { checksumOf, hasChecksum } from '../share/checksum'
import { isPictureAddress } from './picture-address'

const VERSIONS = ['1', '2']
const MEMBERS = ['question', 'min', 'max', 'maxGuesses', 'secret', 'amount', 'closeness'] as const

/** The oldest format that holds the puzzle, so that older pages can open as many links as possible. */
const versionFor = ({ amount, picture }: Puzzle): string => (amount?.suffix || picture ? '2' : '1')

/** Its own inverse. It keeps the answer from a glance or a base64 decoder, and no more. */
const scramble = (bytes: Uint8Array): Uint8Array =>
  bytes.map((byte, index) => byte ^ (index * 151 + 89))

/** The route that plays a puzzle. Every member must be given, as the form gives them. */
export function makePuzzleRoute(puzzle: Puzzle): string {
  const version = versionFor(puzzle)
  const values = MEMBERS.map((member) => puzzle[member])
  const json = JSON.stringify(puzzle.picture ? [...values, puzzle.picture] : values)
  const packed = fromUint8Array(scramble(new TextEncoder().encode(json)), true)
  // The checksum is last and of one length, so it is plain where the link ends.
  return `/puzzle?v=${version}&p=${packed}&c=${checksumOf(`${version}.${packed}`)}`
}

function unpack(packed: string, version: string): Puzzle | null {
  try {
    const values: unknown[] = JSON.parse(new TextDecoder().decode(scramble(toUint8Array(packed))))
    const names = [...MEMBERS, 'picture']
    const puzzle: Puzzle = Object.fromEntries(names.map((name, index) => [name, values[index]]))
    if (puzzle.secret === undefined || checkPuzzle(puzzle)) return null
    if (puzzle.picture && !isPictureAddress(puzzle.picture.src)) return null
    return versionFor(puzzle) === version ? puzzle : null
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
  return VERSIONS.includes(version) ? (unpack(packed, version) ?? 'damaged') : 'newer'
}
