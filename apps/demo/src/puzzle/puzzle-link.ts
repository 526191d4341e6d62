// Formats 1 and 2 of docs/demo.md. People keep these links, so a change needs a new version.
import type { Puzzle } from 'react-guess-game'
import { checkPuzzle } from 'react-guess-game/engine'
import { makePackedQuery, parsePackedQuery, type LinkFault } from '../share/packed-link'
import { isPictureAddress } from './picture-address'

const VERSIONS = ['1', '2']
const MEMBERS = ['question', 'min', 'max', 'maxGuesses', 'secret', 'amount', 'closeness'] as const

/** The oldest format that holds the puzzle, so that older pages can open as many links as possible. */
const versionFor = ({ amount, picture }: Puzzle): string => (amount?.suffix || picture ? '2' : '1')

/** The route that plays a puzzle. Every member must be given, as the form gives them. */
export function makePuzzleRoute(puzzle: Puzzle): string {
  const values = MEMBERS.map((member) => puzzle[member])
  const packed = puzzle.picture ? [...values, puzzle.picture] : values
  return `/puzzle?${makePackedQuery(versionFor(puzzle), packed)}`
}

function revivePuzzle(values: unknown[], version: string): Puzzle | null {
  const names = [...MEMBERS, 'picture']
  const puzzle: Puzzle = Object.fromEntries(names.map((name, index) => [name, values[index]]))
  if (puzzle.secret === undefined || checkPuzzle(puzzle)) return null
  if (puzzle.picture && !isPictureAddress(puzzle.picture.src)) return null
  return versionFor(puzzle) === version ? puzzle : null
}

/** The puzzle in a link's query, or why there is none. */
export const parsePuzzleQuery = (query: string): Puzzle | LinkFault =>
  parsePackedQuery(query, VERSIONS, revivePuzzle)
